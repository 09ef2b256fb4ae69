import {
  byteLength,
  compactJson,
  describeDirectives,
  isObject,
  LAST_APPLIED_PATH,
  patchSources,
  renderDocument,
  valueAt,
  type CaseRun,
  type DirectiveNote,
  type Json,
  type Path,
  type SentRequest,
  type SourceDocument,
  type SourceRange,
} from '../engine/internal.ts';
import { indexOfLines, indexOfSource, type LineIndex } from './line-index.ts';
import type { Format, LineMark, ShownPatch } from './types.ts';

const NULL = 'null';

interface PatchText {
  text?: string;
  index: LineIndex;
  rangeOf: (note: DirectiveNote) => SourceRange | undefined;
}

function typedText(source: SourceDocument): PatchText {
  return {
    index: indexOfSource(source),
    // A null can be typed as `~` or as nothing at all, so its key is marked with it.
    rangeOf: ({ kind, path }) => (kind === NULL ? source.rangeOf(path) : source.keyRangeOf(path)),
  };
}

/** The annotation is a whole manifest on one line, which would push the rest of a patch out of sight. */
function withLast(value: Json, [key, ...deeper]: Path): Json {
  if (!isObject(value) || typeof key !== 'string') return value;
  const { [key]: last = null, ...rest } = value;
  return { ...rest, [key]: withLast(last, deeper) };
}

function writtenText(body: Json, format: Format): PatchText {
  const hasManifest = valueAt(body, LAST_APPLIED_PATH) !== undefined;
  const { text, linePaths } = renderDocument(hasManifest ? withLast(body, LAST_APPLIED_PATH) : body, format);
  const lines = text.split('\n');
  const index = indexOfLines(linePaths);
  const rangeOf = ({ kind, path }: DirectiveNote) => {
    const line = index.spanOf(path)?.[kind === NULL ? 'endLine' : 'line'];
    if (line === undefined) return undefined;
    const written = lines[line - 1] ?? '';
    const word = kind === NULL ? NULL : String(path.at(-1));
    const column = (kind === NULL ? written.lastIndexOf(NULL) : written.indexOf(kind)) + 1;
    return { line, column, endLine: line, endColumn: column + word.length };
  };
  return { text, index, rangeOf };
}

/** `typed` is the source of a patch that the user wrote, which is shown as they wrote it. */
export function presentPatch(
  run: CaseRun,
  { body, contentType }: SentRequest,
  format: Format,
  typed?: SourceDocument,
): { shown: ShownPatch; index: LineIndex } {
  const { text, index, rangeOf } = typed ? typedText(typed) : writtenText(body, format);
  const directives = describeDirectives(run).flatMap((note) => {
    const range = rangeOf(note);
    return range ? [{ kind: note.kind, message: note.message, range }] : [];
  });
  const lines = patchSources(run).flatMap(({ path, source }): LineMark[] => {
    const span = index.spanOf(path);
    return span
      ? [{ ...span, kind: source === 'original-to-modified' ? 'from-deletions' : 'from-changes' }]
      : [];
  });
  return {
    index,
    shown: { text, marks: { directives, lines }, bytes: byteLength(compactJson(body)), contentType },
  };
}
