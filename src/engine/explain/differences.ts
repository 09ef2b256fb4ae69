import type { CaseRun } from '../case/types.ts';
import { jsonEqual, type Json } from '../value/json.ts';
import { changedFields } from './facts/changes.ts';
import { isTracking } from './facts/gitops.ts';
import { isServerMade, storedForm } from './facts/server-made.ts';
import { isHollow } from './facts/values.ts';
import { analysisOf, type CaseField, type Analysis } from './analysis.ts';
import type { Place } from './types.ts';

const MOST_DIFFERENCES = 500;

export interface PaneDifference extends Place {
  /** A `gap` is where something of Original's is missing: after the field at the path, or first in it. */
  kind: 'added' | 'removed' | 'changed' | 'gap-after' | 'gap-inside';
  /** Of a changed value: this document's, and the other's. */
  values?: [own: Json | undefined, other: Json | undefined];
}

type Later = 'modified' | 'live';

/** The nearest field before this one in Original that the later document still has. */
function predecessor(field: CaseField, role: Later): CaseField | undefined {
  const siblings = field.parent?.children ?? [];
  const position = (sibling: CaseField, index: number) => sibling.indexIn('original') ?? index;
  const own = position(field, siblings.indexOf(field));
  return siblings.findLast(
    (sibling, index) =>
      sibling.values.original !== undefined &&
      sibling.values[role] !== undefined &&
      position(sibling, index) < own,
  );
}

/** What a deploying tool adds to each manifest, or a map that holds nothing else. */
const isStamp = (field: CaseField): boolean =>
  isTracking(field) ||
  (field.address[0] === 'metadata' && field.children.length > 0 && field.children.every(isStamp));

/** Of a map of labels or annotations that Original lacks, each entry is judged by itself. */
const apartFromStamps = (field: CaseField): CaseField[] =>
  field.values.original === undefined && field.children.some(isStamp) ? field.children : [field];

/** Status, defaults and respellings are the cluster's doing, a stamp is the tool's, and neither is another writer's. */
function isByAnother(analysis: Analysis, field: CaseField): boolean {
  const { original, before } = field.values;
  const [first, second] = field.address;
  if (analysis.run.type && (first === 'status' || (first === 'metadata' && second === 'namespace')))
    return false;
  if (original === undefined && (isStamp(field) || isServerMade(analysis, field))) return false;
  return !jsonEqual(storedForm(analysis, field, 'was'), before);
}

function describe(analysis: Analysis, field: CaseField, role: Later): PaneDifference[] {
  const at = (where: CaseField | undefined, side: Place['role'], rest: Omit<PaneDifference, keyof Place>) =>
    (where ? analysis.placesOf(where) : []).flatMap((place) =>
      place.role === side ? { ...place, ...rest } : [],
    );
  const { original, [role]: later } = field.values;
  // Original shows the user's own change, so that the two can be read side by side.
  const inOriginal = role === 'modified' ? field : undefined;
  if (original === undefined) return at(field, role, { kind: 'added' });
  if (later !== undefined)
    return [
      ...at(field, role, { kind: 'changed', values: [later, original] }),
      ...at(inOriginal, 'original', { kind: 'changed', values: [original, later] }),
    ];
  const previous = predecessor(field, role);
  return [
    ...at(previous ?? field.parent, role, { kind: previous ? 'gap-after' : 'gap-inside' }),
    ...at(inOriginal, 'original', { kind: 'removed' }),
  ];
}

/** How Modified differs from Original, and what others changed in Live. */
export function differencesOf(run: CaseRun): PaneDifference[] {
  if (isHollow(run.original)) return [];
  const analysis = analysisOf(run);
  return (['modified', 'live'] as const).flatMap((role) =>
    run[role] === undefined
      ? []
      : changedFields(analysis.root, 'original', role)
          .flatMap((field) => (role === 'live' ? apartFromStamps(field) : [field]))
          .filter((field) => role === 'modified' || isByAnother(analysis, field))
          .slice(0, MOST_DIFFERENCES)
          .flatMap((field) => describe(analysis, field, role)),
  );
}
