import {
  alignSequences,
  editSource,
  formatDocument,
  isCrd,
  kubebuilderMarkers,
  upjetConfiguration,
  withMarkings,
  type SourceDocument,
} from '../engine/internal.ts';
import type { SchemaInputs } from '../inputs/schema.ts';
import type { ReportCache } from './cache.ts';
import { analyseSchema, idOfCrd, oneVersionOf, type Versioned } from './schema.ts';
import { readPane } from './source.ts';
import type { LineSpan, Marks } from './types.ts';

/** `text`, whose documents these are, with each of its CRDs marked as it was tried. */
export function withTriedMarkers(
  text: string,
  documents: readonly SourceDocument[],
  markings: SchemaInputs['markings'],
): string {
  return documents.reduce((edited, { value }, index) => {
    const own = isCrd(value) ? markings.filter(({ of }) => of === idOfCrd(value)) : [];
    return own.length > 0 ? editSource(edited, index, withMarkings(value, own)) : edited;
  }, text);
}

/** The lines of `edited` that `source` lacks. The pane opens on those within `own`, a span of `source`. */
function newLineMarks(source: string, edited: string, own: LineSpan | undefined): Marks {
  if (source === edited) return {};
  const lines = edited.split('\n');
  const origins = new Map(alignSequences(source.split('\n'), lines).map(([from, to]) => [to, from + 1]));
  let after = 0;
  return {
    lines: lines.flatMap((_, index) => {
      after = origins.get(index) ?? after;
      const minor = own !== undefined && (after < own.line || after > own.endLine);
      return origins.has(index) ? [] : { kind: 'added', line: index + 1, endLine: index + 1, minor };
    }),
  };
}

export function presentExports(cache: ReportCache, subject: Versioned) {
  const [{ chosen }, own] = [analyseSchema(cache, subject), oneVersionOf(cache, subject)];
  if (!chosen || !own) return undefined;
  const { source } = subject;
  const markings = subject.markings.map((tried) => ({ ...tried, of: tried.of ?? chosen.id }));
  const crd = chosen.pasted
    ? withTriedMarkers(source, readPane(cache, source).documents, markings)
    : formatDocument(chosen.edited, 'yaml');
  return {
    crd,
    crdMarks: chosen.pasted && newLineMarks(source, crd, chosen.pasted.rangeOf([])),
    kubebuilder: kubebuilderMarkers(own.edited),
    upjet: upjetConfiguration(own.crd, own.markings, chosen.derived?.terraformPaths),
  };
}
