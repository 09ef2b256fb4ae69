import { isMap, isSeq, type ParsedNode } from 'yaml';
import type { Path } from '../value/path.ts';
import { keyText } from './compose.ts';

/** A node with the key that it stands under. */
export interface Entry {
  key?: ParsedNode;
  node: ParsedNode | null;
}

const entriesByKey = new WeakMap<ParsedNode, Map<string | undefined, Entry>>();

function childEntry(node: ParsedNode | null, step: string | number): Entry | undefined {
  if (isSeq(node))
    return typeof step === 'number' && node.items[step] ? { node: node.items[step] } : undefined;
  if (!isMap(node)) return undefined;
  const entries =
    entriesByKey.get(node) ??
    new Map(node.items.map(({ key, value }) => [keyText(key), { key, node: value }]));
  entriesByKey.set(node, entries);
  return entries.get(String(step));
}

/** A collection's entries or items as they are written, a repeated key each time. */
export function childrenOf(node: ParsedNode | null): [step: string | number, entry: Entry][] {
  if (isSeq(node)) return node.items.map((item, index) => [index, { node: item }]);
  return isMap(node) ? node.items.map(({ key, value }) => [keyText(key) ?? '', { key, node: value }]) : [];
}

/** The entry at `path`. What an alias or a merge key brought in has no text of its own, so its nearest parent stands for it. */
export function entryAt(root: ParsedNode | null, path: Path): Entry {
  let entry: Entry = { node: root };
  for (const step of path) {
    const child = childEntry(entry.node, step);
    if (!child) break;
    entry = child;
  }
  return entry;
}

const startOf = (entry: Entry) => (entry.key ?? entry.node)?.range[0] ?? 0;

/** A block's own range runs on over the blank lines and comments after it. */
function endOf({ key, node }: Entry): number {
  if (isMap(node) && !node.flow) {
    const last = node.items.at(-1);
    if (last) return endOf({ key: last.key, node: last.value });
  }
  if (isSeq(node) && !node.flow && node.items.length > 0) return endOf({ node: node.items.at(-1) ?? null });
  return Math.max(node?.range[1] ?? 0, key?.range[1] ?? 0);
}

export const spanOf = (entry: Entry): [number, number] => [startOf(entry), endOf(entry)];

/** The deepest position whose text holds `offset`. */
export function pathAtOffset(root: ParsedNode | null, offset: number): Path {
  const path: (string | number)[] = [];
  for (let node = root; isMap(node) || isSeq(node);) {
    const collection = node;
    const entryOf = (index: number): Entry =>
      isMap(collection)
        ? { key: collection.items[index]?.key, node: collection.items[index]?.value ?? null }
        : { node: collection.items[index] ?? null };
    let [low, high] = [0, collection.items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (startOf(entryOf(middle)) <= offset) low = middle + 1;
      else high = middle;
    }
    const entry = entryOf(low - 1);
    if (low === 0 || offset > endOf(entry)) break;
    path.push(isMap(collection) ? (keyText(entry.key) ?? '') : low - 1);
    node = entry.node;
  }
  return path;
}
