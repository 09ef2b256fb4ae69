import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { LIMITS } from '../value/limits.ts';
import { attempt, PatchError, type SourceRange } from '../value/patch-error.ts';
import { listAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { isList, parseText, requireReadable, type Located, type Parsed, type ReadOptions } from './parse.ts';
import { entryAt, pathAtOffset, spanOf } from './positions.ts';
import { readPiece } from './reading.ts';
import { blankWrappers, describeOutputFault, helmTemplateFault } from './wrappers.ts';

/** A document with the way between its values and the text that they came from. */
export interface SourceDocument {
  value: Json;
  /** Lines that hold the document, and perhaps its neighbours. Unlike a range, they cost no parsing. */
  lines: readonly [first: number, last: number];
  /** From the key, if there is one, to the end of the value. */
  rangeOf(path: Path): SourceRange | undefined;
  keyRangeOf(path: Path): SourceRange | undefined;
  /** With no column, the field that the line begins with. */
  pathAt(line: number, column?: number): Path | undefined;
}

export function locateDocuments(text: string, options: ReadOptions = {}): Located[] {
  return parsePasted(text, options, readPiece).flatMap(itemsOf);
}

function parsePasted(text: string, options: ReadOptions, read: typeof readPiece): Parsed[] {
  requireReadable(text, { maxBytes: options.maxBytes ?? LIMITS.paneBytes });
  const bare = blankWrappers(text);
  const described = describeOutputFault(bare);
  if (described) throw described;
  const documents = attempt(() => parseText(bare, options, read));
  if (documents instanceof PatchError)
    throw (documents.code === 'syntax' && helmTemplateFault(bare)) || documents;
  return documents;
}

function itemsOf(parsed: Parsed): Located[] {
  if (!isList(parsed.value)) return [{ parsed, prefix: [] }];
  return (
    parsed.items ?? listAt(parsed.value, ['items']).map((_, index) => ({ parsed, prefix: ['items', index] }))
  );
}

/** Kept, so that an item that did not change is the same object at the next reading. */
const named = new WeakMap<JsonObject, JsonObject>();

/** The server leaves the kind out of the items of a `DeploymentList`. */
function withKindOf(list: Json, item: Json): Json {
  const kind = isList(list) ? stringAt(list, ['kind'])?.slice(0, -'List'.length) : undefined;
  const apiVersion = stringAt(list, ['apiVersion']);
  if (!kind || !apiVersion || !isObject(item) || item['kind'] !== undefined) return item;
  const fresh = { apiVersion, kind, ...item };
  const known = named.get(item);
  const whole = known?.['kind'] === kind && known['apiVersion'] === fresh.apiVersion ? known : fresh;
  named.set(item, whole);
  return whole;
}

function sourceOf({ parsed, prefix }: Located, holder: Json, text: string): SourceDocument {
  const value = withKindOf(holder, valueAt(parsed.value, prefix) ?? null);
  const find = (path: Path) => {
    const { syntax, document } = parsed.tree();
    return { syntax, entry: entryAt(document?.contents ?? null, [...prefix, ...path]) };
  };
  return {
    value,
    lines: parsed.lines,
    rangeOf(path) {
      if (valueAt(value, path) === undefined) return undefined;
      const { syntax, entry } = find(path);
      return syntax.rangeOf(...spanOf(entry));
    },
    keyRangeOf(path) {
      if (valueAt(value, path) === undefined) return undefined;
      const { syntax, entry } = find(path);
      return syntax.rangeOf(...spanOf({ node: entry.key ?? entry.node }));
    },
    pathAt(line, column) {
      if (line < parsed.lines[0] || line > parsed.lines[1]) return undefined;
      const { syntax, entry } = find([]);
      const start = syntax.lineStart(line);
      if (start === undefined) return undefined;
      const lead = /[ \t]*(?:- +)*/y;
      lead.lastIndex = parsed.offset + start;
      const offset = start + (column === undefined ? (lead.exec(text)?.[0].length ?? 0) : column - 1);
      const [from, to] = spanOf(entry);
      return offset < from || offset > to ? undefined : pathAtOffset(entry.node, offset);
    },
  };
}

/** The documents in a text as people paste it. A `List` gives its items. */
export const readSource = (text: string, options: ReadOptions = {}): SourceDocument[] =>
  readSourceWith(text, options, readPiece);

export const readSourceWith = (
  text: string,
  options: ReadOptions,
  read: typeof readPiece,
): SourceDocument[] =>
  parsePasted(text, options, read).flatMap((parsed) =>
    itemsOf(parsed).map((item) => sourceOf(item, parsed.value, text)),
  );
