import {
  attempt,
  deriveCrd,
  PatchError,
  readProviderSchema,
  resourceTypesFromCrd,
  stringAt,
  withMarkings,
  type FieldMarking,
  type Json,
  type ListCounts,
  type SourceDocument,
  type TerraformResource,
} from '../engine/internal.ts';
import { remember, rememberLast } from './cache.ts';
import { isCrd, NO_CRD, problemAt } from './case.ts';
import { readPane } from './source.ts';
import type { Problem } from './types.ts';

/** One CRD of a source: as it was pasted, or derived from a Terraform resource. */
export interface Entry {
  name: string;
  crd: Json;
  pasted?: { source: SourceDocument; index: number };
  derived?: ReturnType<typeof deriveCrd>;
}

export const isProviderSchema = (text: string): boolean =>
  /^\s*\{/.test(text) && text.includes('"provider_schemas"');

function deriveEntry(resource: TerraformResource): Entry {
  const derived = deriveCrd(resource);
  return { name: resource.name, crd: derived.crd, derived };
}

export function totalCounts(all: ListCounts[]): ListCounts {
  const sum = (key: keyof ListCounts) => all.reduce((total, counts) => total + counts[key], 0);
  return {
    singletons: sum('singletons'),
    objectLists: sum('objectLists'),
    sets: sum('sets'),
    maps: sum('maps'),
    sensitive: sum('sensitive'),
  };
}

export const readEntries = remember(2, (text: string): { entries: Entry[]; problem?: Problem } => {
  const { documents, problem } = readPane(text);
  if (problem) return { entries: [], problem };
  if (isProviderSchema(text)) {
    const entries = attempt(() => readProviderSchema(text).map(deriveEntry));
    return entries instanceof PatchError
      ? { entries: [], problem: problemAt(entries, documents[0]) }
      : { entries };
  }
  const entries = documents.flatMap((source, index) =>
    isCrd(source.value)
      ? [
          {
            name: stringAt(source.value, ['spec', 'names', 'kind']) ?? '',
            crd: source.value,
            pasted: { source, index },
          },
        ]
      : [],
  );
  for (const { crd, pasted } of entries) {
    const types = attempt(() => resourceTypesFromCrd(crd));
    if (types instanceof PatchError) return { entries: [], problem: problemAt(types, pasted.source) };
  }
  return { entries, problem: documents.length > 0 && entries.length === 0 ? NO_CRD : undefined };
});

/** The chosen CRD, and that CRD with the user's markings. */
export const analyseSchema = rememberLast(
  ({ source, pick, markings }: { source: string; pick: number; markings: FieldMarking[] }) => {
    const { entries, problem } = readEntries(source);
    const picked = pick < entries.length ? pick : 0;
    const entry = entries[picked];
    return {
      entries,
      problem,
      picked,
      chosen: entry && { ...entry, edited: withMarkings(entry.crd, markings) },
    };
  },
);
