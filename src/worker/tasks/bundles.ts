import {
  attempt,
  compactJson,
  decodeText,
  deriveCrd,
  formatDocument,
  isCrd,
  LIMITS,
  PatchError,
  readProviderSchema,
  readSource,
  resourceTypesFromCrd,
  stringAt,
  type ListCounts,
  type SourceDocument,
} from '../../engine/internal.ts';
import type { SchemaInputs } from '../../inputs/schema.ts';
import { NO_CRD } from '../../report/cluster.ts';
import { withTriedMarkers } from '../../report/schema-exports.ts';
import { problemAt } from '../../report/source.ts';
import { isProviderSchema, totalCounts } from '../../report/schema.ts';

/** A file that is too large to edit, as parts that are not. */
export interface Bundle {
  parts: { name: string; text: string; counts?: ListCounts }[];
  totals?: ListCounts;
}

const LONGEST_INDENTED = 200_000;
const PROGRESS_STEPS = 50;

function providerParts(text: string, advance: (done: number) => void): Bundle {
  const resources = readProviderSchema(text);
  const parts = resources.map((resource, index) => {
    const { provider, name, block } = resource;
    const { counts } = deriveCrd(resource);
    const alone = {
      format_version: '1.0',
      provider_schemas: { [provider]: { resource_schemas: { [name]: { block } } } },
    };
    const compact = compactJson(alone);
    advance((index + 1) / resources.length);
    return {
      name,
      counts,
      text: compact.length > LONGEST_INDENTED ? compact : formatDocument(alone, 'json'),
    };
  });
  return { parts, totals: totalCounts(parts.map(({ counts }) => counts)) };
}

const chunksOf = (text: string) => text.split(/^(?=---\s*$)/m);

function crdParts(text: string, advance: (done: number) => void): Bundle {
  const parts: Bundle['parts'] = [];
  let [offset, linesBefore] = [0, 0];
  for (const chunk of chunksOf(text)) {
    const placed = (error: PatchError, source?: SourceDocument) => {
      const { range } = problemAt(error, source);
      return new PatchError(error.code, error.message, {
        range: range && { ...range, line: range.line + linesBefore },
      });
    };
    const sources = attempt(() => readSource(chunk, { maxBytes: LIMITS.bundleBytes }));
    if (sources instanceof PatchError) throw placed(sources);
    for (const source of sources.filter(({ value }) => isCrd(value))) {
      const types = attempt(() => resourceTypesFromCrd(source.value));
      if (types instanceof PatchError) throw placed(types, source);
      parts.push({
        name: stringAt(source.value, ['metadata', 'name']) ?? types[0]?.kind ?? '',
        text: sources.length === 1 ? chunk : formatDocument(source.value, 'yaml'),
      });
    }
    linesBefore += chunk.split('\n').length - 1;
    advance((offset += chunk.length) / text.length);
  }
  if (parts.length === 0) throw new PatchError(NO_CRD.code, NO_CRD.message);
  return { parts };
}

export async function load(
  file: Blob,
  report: (done: number) => void,
): Promise<Bundle | { failure: string }> {
  const bytes = await file.arrayBuffer();
  let reported = 0;
  const advance = (done: number) => {
    if (done - reported >= 1 / PROGRESS_STEPS) report((reported = done));
  };
  const bundle = attempt(() => {
    const text = decodeText(bytes);
    return (isProviderSchema(text) ? providerParts : crdParts)(text, advance);
  });
  return bundle instanceof PatchError
    ? { failure: (bundle.range ? `Line ${bundle.range.line}: ` : '') + bundle.message }
    : bundle;
}

/** A file of CRDs that `load` took, with the markers that were tried on any of its parts. */
export async function marked({
  file,
  markings,
}: { file: Blob } & Pick<SchemaInputs, 'markings'>): Promise<string> {
  return chunksOf(await file.text())
    .map((chunk) => withTriedMarkers(chunk, readSource(chunk, { maxBytes: LIMITS.bundleBytes }), markings))
    .join('');
}
