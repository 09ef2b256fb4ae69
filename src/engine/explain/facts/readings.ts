import { compareObjects } from '../../apply/compare.ts';
import { difference, intersection, union } from '../../apply/field-set.ts';
import { assumeOwners, OTHER_WRITER } from '../../case/assumed-owners.ts';
import { managerOf } from '../../senders/about.ts';
import { senderOf } from '../../senders/all.ts';
import type { Case } from '../../case/types.ts';
import { isFromCluster } from '../../server/from-cluster.ts';
import { KUBECTL } from '../../server/managers/applying.ts';
import { readEntries, withEntries, withoutEntries, type Entry } from '../../server/managers/entries.ts';
import { LAST_APPLIED_PATH, lastAppliedOf } from '../../server/managers/last-applied.ts';
import { emptyObject } from '../../server/managers/tracking.ts';
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import { valueAt, withValueAt } from '../../value/path.ts';
import { withFields } from '../fixes/documents.ts';
import type { CaseField, Analysis } from '../analysis.ts';
import { code } from '../wording.ts';
import { isAddedOnAdmission, isWrittenByControllers } from './filled-in.ts';
import { withoutTracking } from './gitops.ts';
import { isNoise, writtenParts } from './noise.ts';
import { areOwnersAssumed } from './owners.ts';
import { isContainer } from './values.ts';

/** Another way in which the documents could have come about. */
export interface Reading {
  /** Follows "if". */
  assumption: string;
  /** What the run assumed in its place, where that goes without saying otherwise. */
  otherwise?: string;
  change: Partial<Case>;
}

/** Live less what is unlikely to have come from a manifest. */
function liveAsManifest(analysis: Analysis): Json | undefined {
  const unlikely = (field: CaseField): CaseField[] => {
    const { before, wants } = field.values;
    if (before === undefined) return [];
    const isOthers = isWrittenByControllers(field) && (wants === undefined || !isContainer(before));
    const isUnwritten =
      wants === undefined &&
      (isNoise(analysis, field) ||
        isAddedOnAdmission(analysis, field) ||
        writtenParts(analysis, field).length === 0);
    return isOthers || isUnwritten ? [field] : field.children.flatMap(unlikely);
  };
  return withFields(analysis, 'before', analysis.root.children.flatMap(unlikely), () => undefined, Infinity);
}

/** What else you may have applied. */
function applyReadings(analysis: Analysis, isFirstApply: boolean): Reading[] {
  const { input, type, before, original } = analysis.run;
  if (analysis.patchType !== 'apply' || !type || !isObject(before)) return [];
  if (input.live === undefined && !isFirstApply) return [];
  const [you, annotation] = [managerOf(input), valueAt(before, LAST_APPLIED_PATH)];
  const havingApplied = (assumption: string, applied: Json | undefined): Reading => {
    const bare = withValueAt(withoutEntries(before), LAST_APPLIED_PATH, undefined);
    const owned = assumeOwners(bare, { you, applied: isObject(applied) ? applied : undefined }, type);
    return { assumption, change: { live: withValueAt(owned, LAST_APPLIED_PATH, annotation) } };
  };
  const hasOriginal = input.original !== undefined;
  const yours = () =>
    hasOriginal
      ? havingApplied(`${code(you)} applied Original`, original)
      : havingApplied(`${code(you)} applied all that Live has`, liveAsManifest(analysis));
  const theirs = () => havingApplied(`${code(you)} has applied nothing yet`, undefined);
  // The server keeps the annotation up to date for this one manager, and for others it can be stale.
  if (lastAppliedOf(before)) return you === KUBECTL || isFirstApply ? [] : [yours()];
  if (isFirstApply) return [theirs()];
  if (!hasOriginal) return [yours()];
  return isFromCluster(input.original) ? [theirs()] : [];
}

/** A field manager that the tool singles out may have written what the run gave to you, or to another writer. */
function heededReading(analysis: Analysis, manager: string): Reading | undefined {
  const { input, type, before } = analysis.run;
  if (!type || !isObject(before)) return undefined;
  const entries = readEntries(before, type.schema);
  const heldBy = (name: string) =>
    entries.find((entry) => entry.manager === name && !entry.subresource)?.fields;
  const added = (from: Json, to: Json) => compareObjects(from, to, type.schema).written;
  const marks = added(withoutTracking(before), before);
  const isYou = manager === managerOf(input);
  const rest = difference(heldBy(OTHER_WRITER), marks);
  const byHand = () => intersection(rest, added(emptyObject(type), liveAsManifest(analysis) ?? before));
  const fields = isYou ? union(heldBy(manager), marks) : manager === KUBECTL ? rest && byHand() : rest;
  if (!fields || !entries[0]) return undefined;
  const shared: Entry[] = [
    ...entries.map((entry) => ({ ...entry, fields: difference(entry.fields, fields) })),
    { ...entries[0], manager, operation: 'Update', subresource: '', fields },
  ];
  const live = withEntries(
    before,
    shared.filter((entry) => entry.fields),
  );
  return isYou
    ? { assumption: `${code(manager)} last wrote it client-side`, change: { live } }
    : {
        assumption: `${code(manager)} wrote the rest of Live`,
        otherwise: `${code(manager)} wrote none of the rest`,
        change: { live },
      };
}

/**
 * The plausible owners of a Live without managedFields, beside those that the run assumed.
 * `isFirstApply` says that Original was sent some other way, so that it says nothing of what you own.
 */
export function ownerReadings(analysis: Analysis, isFirstApply = false): Reading[] {
  if (!areOwnersAssumed(analysis)) return [];
  const { input } = analysis.run;
  const { tool } = senderOf(input.strategy);
  const isPasted = input.live !== undefined && !analysis.isOwnPatch;
  const heeded = tool && isPasted ? (input.cluster.parts.get(tool).heededManagers?.(input) ?? []) : [];
  return [
    ...applyReadings(analysis, isFirstApply),
    ...heeded.flatMap((manager) => heededReading(analysis, manager) ?? []),
  ];
}

/** The Original pane stands in for the annotation, but real kubectl has only the annotation. */
export function annotationReading({ readsAnnotation, run: { input, known } }: Analysis): Reading | undefined {
  if (!readsAnnotation || known.lastApplied === 'annotation') return undefined;
  const annotated = lastAppliedOf(input.live);
  const differs = annotated ? !jsonEqual(annotated, input.original) : isFromCluster(input.live);
  return differs
    ? { assumption: 'kubectl reads Live’s annotation', change: { original: undefined } }
    : undefined;
}
