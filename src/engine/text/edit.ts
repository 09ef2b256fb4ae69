import { isAlias, isCollection, isScalar, type Alias, type ParsedNode } from 'yaml';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { childAt, valueAt, withValueAt, type Path } from '../value/path.ts';
import { compactJson, formatDocument } from './format.ts';
import { childrenOf, entryAt, spanOf } from './positions.ts';
import { locateDocuments } from './documents.ts';
import { Splicer, type WriteMember } from './splice.ts';
import { parseSyntax } from './syntax.ts';

const writeJsonMember: WriteMember = (holder, style) =>
  style === 'line'
    ? compactJson(holder).slice(1, -1)
    : formatDocument(holder, 'json').trim().slice(1, -1).trim().replaceAll('\n  ', '\n');

/** New lists are indented under their key if those of `text` are. */
function yamlWriterFor(text: string): WriteMember {
  const indentSeq =
    !/^( *)(?:- )?[^\s#].*:\r?\n\1(?: {2})?- /m.test(text) || /^( *)[^\s#-].*:\r?\n\1 +- /m.test(text);
  return (holder, style) => {
    const [document] = parseSyntax(formatDocument(holder, 'yaml')).documents;
    if (style !== 'block' && isCollection(document?.contents)) document.contents.flow = true;
    const options = { lineWidth: 0, indentSeq, directives: false, flowCollectionPadding: false };
    const written = document?.toString(options).trimEnd() ?? '';
    return style === 'block' ? written : written.slice(1, -1).trim();
  };
}

/** A number or a boolean that becomes text keeps its spelling: `1.10` is not "1.1", nor `no` "false". */
function asSpelt(root: ParsedNode, before: Json | undefined, after: Json, path: Path): Json {
  if (before === undefined || before === after) return after;
  const inner = (child: Json, step: string | number) =>
    asSpelt(root, childAt(before, step), child, [...path, step]);
  if (Array.isArray(after)) return after.map(inner);
  if (isObject(after))
    return Object.fromEntries(Object.entries(after).map(([name, child]) => [name, inner(child, name)]));
  if (typeof before === 'object' || after !== String(before)) return after;
  const { node } = entryAt(root, path);
  return (isScalar(node) && node.source) || after;
}

/** The aliases whose anchors stand on a value that changes. */
function staleAliases(root: ParsedNode, before: Json, after: Json): Alias.Parsed[] {
  const changed = new Set<string>();
  const visit = (node: ParsedNode | null, old?: Json, fresh?: Json): Alias.Parsed[] => {
    if (isAlias(node)) return changed.has(node.source) ? [node] : [];
    if (node?.anchor && (old === undefined || !jsonEqual(old, fresh))) changed.add(node.anchor);
    return childrenOf(node).flatMap(([step, child]) =>
      visit(child.node, childAt(old, step), childAt(fresh, step)),
    );
  };
  return visit(root, before, after);
}

/** The text with its `index`th document changed to `value`. It differs only where the values do. */
export function editSource(text: string, index: number, value: Json): string {
  const located = locateDocuments(text, { maxBytes: Infinity })[index];
  const root = located?.parsed.tree().document?.contents;
  if (!located || !root) return formatDocument(value, 'yaml');
  const { parsed, prefix } = located;
  const wanted = asSpelt(root, parsed.value, withValueAt(parsed.value, prefix, value), []);
  const own = text.slice(parsed.offset);
  const replacing = (start: number, end: number, written: string) =>
    text.slice(0, parsed.offset + start) +
    (text.includes('\r\n') ? written.replaceAll(/\r?\n/g, '\r\n') : written) +
    own.slice(end);
  const [start, end] = spanOf({ node: root });
  const old = own.slice(start, end);

  // An edit under an anchor would also change its aliases. Emptied, they are written out like any changed value.
  const stale = staleAliases(root, parsed.value, wanted);
  if (stale.length > 0) {
    const emptied = stale.reduceRight(
      (rest, { range }) => `${rest.slice(0, range[0])}{}${rest.slice(range[1])}`,
      own,
    );
    return editSource(text.slice(0, parsed.offset) + emptied, index, valueAt(wanted, prefix) ?? null);
  }

  const splicer = new Splicer(own, parsed.isJson ? writeJsonMember : yamlWriterFor(old));
  const revised = splicer.revise(root, parsed.value, wanted);
  if (revised) {
    const spliced = replacing(revised.start, revised.end, revised.text);
    const reread = attempt(() => locateDocuments(spliced, { maxBytes: Infinity })[index]?.parsed.value);
    if (!(reread instanceof PatchError) && jsonEqual(reread, wanted)) return spliced;
  }
  const lineStart = text.lastIndexOf('\n', parsed.offset + start - 1) + 1;
  const indent = text.slice(lineStart, parsed.offset + start).replace(/\S/g, ' ');
  const afresh = formatDocument(wanted, parsed.isJson ? 'json' : 'yaml')
    .replace(/\n$/, old.endsWith('\n') ? '\n' : '')
    .replace(/\n(?=.)/g, `\n${indent}`);
  return replacing(start, end, afresh);
}
