import {
  attempt,
  deriveCrd,
  PatchError,
  readProviderSchema,
  resourceTypesFromCrd,
  stringAt,
  withMarkings,
  type Json,
  type ListCounts,
  type SourceDocument,
  type TerraformResource,
} from '../engine/internal.ts';
import type { SchemaInputs } from '../inputs/schema.ts';
import { isCrd, NO_CRD, problemAt } from './case.ts';
import type { Desk } from './desk.ts';
import { readPane } from './source.ts';
import type { Problem } from './types.ts';

/** One CRD of a source: as it was pasted, or derived from a Terraform resource. */
export interface Entry {
  name: string;
  /** Tells it from every other, so that markings stay with it. */
  id: string;
  crd: Json;
  pasted?: { source: SourceDocument; index: number };
  derived?: ReturnType<typeof deriveCrd>;
}

export const isProviderSchema = (text: string): boolean =>
  /^\s*\{/.test(text) && text.includes('"provider_schemas"');

function deriveEntry(resource: TerraformResource): Entry {
  const derived = deriveCrd(resource);
  return { name: resource.name, id: resource.name, crd: derived.crd, derived };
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

function readEntries(desk: Desk, text: string): { entries: Entry[]; problem?: Problem } {
  const { documents, problem } = readPane(desk, text);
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
            id: `${stringAt(source.value, ['spec', 'names', 'kind'])}.${stringAt(source.value, ['spec', 'group'])}`,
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
}

/** The chosen CRD, and that CRD with the markings that were tried on it. */
export const analyseSchema = (
  desk: Desk,
  { source, pick, markings }: Pick<SchemaInputs, 'source' | 'pick' | 'markings'>,
) =>
  desk.memo.recall(
    'schema',
    [source, pick, JSON.stringify(markings)],
    () => {
      const { entries, problem } = desk.memo.recall('entries', [source], () => readEntries(desk, source), 2);
      const picked = pick < entries.length ? pick : 0;
      const entry = entries[picked];
      const own = markings.filter(({ of = entry?.id }) => of === entry?.id);
      return {
        entries,
        problem,
        picked,
        chosen: entry && { ...entry, markings: own, edited: withMarkings(entry.crd, own) },
      };
    },
    1,
  );
