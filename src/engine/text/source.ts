import type { Json } from '../value/json.ts';
import { attempt, PatchError, type SourceRange } from '../value/patch-error.ts';
import { listAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { parseText, requireReadable, type Parsed, type ReadOptions } from './parse.ts';
import { entryAt, pathAtOffset, spanOf } from './positions.ts';
import { blankWrappers, describeOutputFault, helmTemplateFault } from './wrappers.ts';

/** A document with the way between its values and the text that they came from. */
export interface SourceDocument {
  value: Json;
  /** From the key, if there is one, to the end of the value. */
  rangeOf(path: Path): SourceRange | undefined;
  keyRangeOf(path: Path): SourceRange | undefined;
  /** With no column, the field that the line begins with. */
  pathAt(line: number, column?: number): Path | undefined;
}

/** Where a document is: all of a parsed one, or an item of a `List`. */
export interface Located {
  parsed: Parsed;
  prefix: Path;
}

export function locateDocuments(text: string, options: ReadOptions = {}): Located[] {
  requireReadable(text, options);
  const bare = blankWrappers(text);
  const described = describeOutputFault(bare);
  if (described) throw described;
  const documents = attempt(() => parseText(bare));
  if (documents instanceof PatchError)
    throw (documents.code === 'syntax' && helmTemplateFault(bare)) || documents;
  return documents.flatMap((parsed): Located[] => {
    const isList =
      stringAt(parsed.value, ['kind'])?.endsWith('List') && Array.isArray(valueAt(parsed.value, ['items']));
    return isList
      ? listAt(parsed.value, ['items']).map((_, index) => ({ parsed, prefix: ['items', index] }))
      : [{ parsed, prefix: [] }];
  });
}

function sourceOf({ parsed, prefix }: Located, text: string): SourceDocument {
  const value = valueAt(parsed.value, prefix) ?? null;
  const find = (path: Path) => {
    const { syntax, document } = parsed.tree();
    return { syntax, entry: entryAt(document?.contents ?? null, [...prefix, ...path]) };
  };
  return {
    value,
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
export function readSource(text: string, options?: ReadOptions): SourceDocument[] {
  return locateDocuments(text, options).map((located) => sourceOf(located, text));
}
