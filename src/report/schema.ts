import {
  attempt,
  deriveCrd,
  isCrd,
  PatchError,
  readProviderSchema,
  resourceTypesFromCrd,
  storageVersionOf,
  stringAt,
  versionNamesOf,
  withMarkings,
  withOneVersion,
  type Json,
  type ListCounts,
  type SourceDocument,
  type TerraformResource,
} from '../engine/internal.ts';
import type { SchemaInputs } from '../inputs/schema.ts';
import { NO_CRD } from './cluster.ts';
import { problemAt, readPane } from './source.ts';
import type { ReportCache } from './cache.ts';
import type { Problem } from './types.ts';

export type Subject = Pick<SchemaInputs, 'source' | 'pick' | 'markings'>;
export type Versioned = Subject & Pick<SchemaInputs, 'version'>;

/** One CRD of a source: as it was pasted, or derived from a Terraform resource. */
export interface Entry {
  name: string;
  /** Tells it from every other, so that markings stay with it. */
  id: string;
  crd: Json;
  pasted?: SourceDocument;
  derived?: ReturnType<typeof deriveCrd>;
}

export const isProviderSchema = (text: string): boolean =>
  /^\s*\{/.test(text) && text.includes('"provider_schemas"');

export const idOfCrd = (crd: Json): string =>
  `${stringAt(crd, ['spec', 'names', 'kind'])}.${stringAt(crd, ['spec', 'group'])}`;

function pastedEntry(pasted: SourceDocument): Entry {
  const crd = pasted.value;
  return { name: stringAt(crd, ['spec', 'names', 'kind']) ?? '', id: idOfCrd(crd), crd, pasted };
}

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

function readEntries(cache: ReportCache, text: string): { entries: Entry[]; problem?: Problem } {
  const { documents, problem } = readPane(cache, text);
  if (problem) return { entries: [], problem };
  if (isProviderSchema(text)) {
    const entries = attempt(() => readProviderSchema(text).map(deriveEntry));
    return entries instanceof PatchError
      ? { entries: [], problem: problemAt(entries, documents[0]) }
      : { entries };
  }
  const entries = documents.filter(({ value }) => isCrd(value)).map(pastedEntry);
  for (const { crd, pasted } of entries) {
    const types = attempt(() => resourceTypesFromCrd(crd));
    if (types instanceof PatchError) return { entries: [], problem: problemAt(types, pasted) };
  }
  return { entries, problem: documents.length > 0 && entries.length === 0 ? NO_CRD : undefined };
}

/** The chosen CRD, and that CRD with the markings that were tried on it. */
export function analyseSchema(cache: ReportCache, { source, pick, markings }: Subject) {
  const analyse = () => {
    const { entries, problem } = cache.memo.recall('entries', [source], () => readEntries(cache, source), 2);
    const picked = pick < entries.length ? pick : 0;
    const entry = entries[picked];
    const own = markings.filter(({ of = entry?.id }) => of === entry?.id);
    const chosen = entry && { ...entry, markings: own, edited: withMarkings(entry.crd, own) };
    return { entries, problem, picked, chosen };
  };
  return cache.memo.recall('schema', [source, pick, JSON.stringify(markings)], analyse, 1);
}

/** The chosen CRD, cut down to the version that Fields, What if and the Go exports are about. */
export function oneVersionOf(cache: ReportCache, { version, ...subject }: Versioned) {
  const { chosen } = analyseSchema(cache, subject);
  if (!chosen) return undefined;
  const names = versionNamesOf(chosen.crd);
  const index = names.includes(version) ? names.indexOf(version) : storageVersionOf(chosen.crd);
  const [crd, edited] = [withOneVersion(chosen.crd, index), withOneVersion(chosen.edited, index)];
  const markings = chosen.markings.filter((tried) => (tried.version ?? names[index]) === names[index]);
  return { id: chosen.id, version: names[index] ?? '', crd, edited, markings };
}
