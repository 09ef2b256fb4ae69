import { isCollection, isMap, isScalar, isSeq, Pair, type ParsedNode } from 'yaml';
import { alignSequences } from '../value/align.ts';
import { canonicalJson, getKey, isObject, jsonEqual, type Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { withValueAt } from '../value/path.ts';
import { keyText } from './compose.ts';
import { formatDocument } from './format.ts';
import { parseDocuments } from './parse.ts';
import { spanOf } from './positions.ts';
import { locateDocuments } from './source.ts';
import { parseSyntax } from './syntax.ts';

const nodeFor = (value: Json) =>
  parseSyntax(formatDocument(value, 'yaml')).documents[0]?.contents as ParsedNode;

/** Changes a tree from one value to another, touching only the nodes that differ. */
function revise(node: ParsedNode | null, before: Json | undefined, after: Json): ParsedNode {
  if (node && jsonEqual(before, after)) return node;
  if (isMap(node) && isObject(before) && isObject(after)) {
    node.items = node.items.filter(({ key }) => Object.hasOwn(after, keyText(key) ?? ''));
    for (const pair of node.items) {
      const name = keyText(pair.key) ?? '';
      pair.value = revise(pair.value, getKey(before, name), getKey(after, name) ?? null);
    }
    const written = new Set(node.items.map(({ key }) => keyText(key)));
    for (const [name, child] of Object.entries(after)) {
      if (!written.has(name)) node.items.push(new Pair(nodeFor(name), nodeFor(child)));
    }
    return node;
  }
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) {
    const kept = new Map(alignSequences(after.map(canonicalJson), before.map(canonicalJson)));
    const [items, sameLength] = [node.items, before.length === after.length];
    const moved = new Set(kept.values());
    node.items = after.map((item, index) => {
      const from = kept.get(index) ?? (sameLength && !moved.has(index) ? index : -1);
      return revise(items[from] ?? null, before[from], item);
    });
    return node;
  }
  const fresh = nodeFor(after);
  if (isScalar(node) && isScalar(fresh)) fresh.comment = node.comment;
  return fresh;
}

/** The text with its `index`th document changed to `value`. Comments, order and the other documents stay. */
export function editSource(text: string, index: number, value: Json): string {
  const located = locateDocuments(text, { maxBytes: Infinity })[index];
  const document = located?.parsed.tree().document;
  if (!located || !document?.contents) return formatDocument(value, 'yaml');
  const { parsed, prefix } = located;
  const wanted = withValueAt(parsed.value, prefix, value);
  const [start, end] = spanOf({ node: document.contents });
  const lineStart = text.lastIndexOf('\n', parsed.offset + start - 1) + 1;
  const indent = text.slice(lineStart, parsed.offset + start).replace(/\S/g, ' ');
  const old = text.slice(parsed.offset + start, parsed.offset + end);
  // The comment on the last line is written again with its value.
  const rest = text.slice(parsed.offset + end).replace(old.endsWith('\n') ? '' : /^[ \t]*#[^\r\n]*/, '');
  const splice = (written: string) => {
    const lines = written.replace(/\n$/, old.endsWith('\n') ? '\n' : '').replace(/\n(?=.)/g, `\n${indent}`);
    return (
      text.slice(0, parsed.offset + start) +
      (text.includes('\r\n') ? lines.replaceAll('\n', '\r\n') : lines) +
      rest
    );
  };
  if (parsed.isJson) return splice(formatDocument(wanted, 'json'));

  const root = revise(document.contents, parsed.value, wanted);
  // What stands before and after the document's own span is kept from the text.
  root.commentBefore = root.comment = undefined;
  const first: unknown = isMap(root) ? root.items[0]?.key : undefined;
  if (isScalar(first) || isCollection(first)) first.commentBefore = first.spaceBefore = undefined;
  Object.assign(document, { contents: root, commentBefore: null, comment: null });
  const indentSeq =
    !/^( *)(?:- )?[^\s#].*:\r?\n\1(?: {2})?- /m.test(old) || /^( *)[^\s#-].*:\r?\n\1 +- /m.test(old);
  const written = document.toString({
    lineWidth: 0,
    indentSeq,
    directives: false,
    flowCollectionPadding: false,
    verifyAliasOrder: false,
  });
  // An edit under an anchor would also change its aliases; then the document is written afresh.
  const reread = attempt(() => parseDocuments(written, { maxBytes: Infinity })[0]);
  return splice(
    reread instanceof PatchError || !jsonEqual(reread, wanted) ? formatDocument(wanted, 'yaml') : written,
  );
}
