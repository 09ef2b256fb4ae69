import { assumeOwners } from '../../case/assumed-owners.ts';
import { managerOf } from '../../senders/about.ts';
import type { Case } from '../../case/types.ts';
import { KUBECTL } from '../../server/managers/applying.ts';
import { withoutEntries } from '../../server/managers/entries.ts';
import { LAST_APPLIED_PATH, lastAppliedOf } from '../../server/managers/last-applied.ts';
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import { stringAt, valueAt, withValueAt } from '../../value/path.ts';
import { withFields } from '../fixes/documents.ts';
import type { CaseField, Survey } from '../survey.ts';
import { code } from '../wording.ts';
import { isWrittenByControllers } from './filled-in.ts';
import { isNoise, writtenParts } from './noise.ts';
import { areOwnersAssumed } from './owners.ts';
import { isContainer } from './values.ts';

/** Another way in which the documents could have come about. */
export interface Reading {
  /** Follows "if". */
  assumption: string;
  change: Partial<Case>;
}

/** Only a server writes these, so a document that has one was read from a cluster. */
export const isFromCluster = (document: Json | undefined): boolean =>
  ['uid', 'resourceVersion'].some((name) => stringAt(document, ['metadata', name]) !== undefined);

/** Live less what is unlikely to have come from a manifest. */
function liveAsManifest(survey: Survey): Json | undefined {
  const unlikely = (field: CaseField): CaseField[] => {
    const { before, wants } = field.values;
    if (before === undefined) return [];
    const isOthers = isWrittenByControllers(field) && (wants === undefined || !isContainer(before));
    const isUnwritten =
      wants === undefined && (isNoise(survey, field) || writtenParts(survey, field).length === 0);
    return isOthers || isUnwritten ? [field] : field.children.flatMap(unlikely);
  };
  return withFields(survey, 'before', survey.root.children.flatMap(unlikely), () => undefined, Infinity);
}

/**
 * The plausible owners of a Live without managedFields, beside those that the run assumed.
 * `isFirstApply` says that Original was sent some other way, so that it says nothing of what you own.
 */
export function ownerReadings(survey: Survey, isFirstApply = false): Reading[] {
  const { input, type, before, original } = survey.run;
  if (survey.patchType !== 'apply' || !areOwnersAssumed(survey) || !type || !isObject(before)) return [];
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
      : havingApplied(`${code(you)} applied all that Live has`, liveAsManifest(survey));
  const theirs = () => havingApplied(`${code(you)} has applied nothing yet`, undefined);
  // The server keeps the annotation up to date for this one manager, and for others it can be stale.
  if (lastAppliedOf(before)) return you === KUBECTL || isFirstApply ? [] : [yours()];
  if (isFirstApply) return [theirs()];
  if (!hasOriginal) return [yours()];
  return isFromCluster(input.original) ? [theirs()] : [];
}

/** The Original pane stands in for the annotation, but real kubectl has only the annotation. */
export function annotationReading({ readsAnnotation, run: { input } }: Survey): Reading | undefined {
  if (!readsAnnotation || input.original === undefined || input.asStored) return undefined;
  const annotated = lastAppliedOf(input.live);
  const differs = annotated ? !jsonEqual(annotated, input.original) : isFromCluster(input.live);
  return differs
    ? { assumption: 'kubectl reads Live’s annotation', change: { original: undefined } }
    : undefined;
}
