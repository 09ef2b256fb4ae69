import { withMetadata } from '../../server/managers/entries.ts';
import { runTimeline } from '../../timeline/run.ts';
import type { Step } from '../../senders/step.ts';
import type { Fault } from '../../validation/faults.ts';
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import { withFields } from '../fixes/documents.ts';
import { perSurvey, type CaseField, type Survey } from '../survey.ts';
import { changedFields } from './changes.ts';
import { isNoise } from './noise.ts';
import { isPresent } from './values.ts';

// A validator says what is wrong, and not whose doing it is. That is found by asking again with one thing changed.

const MOST_LEFTOVERS = 16;
const MOST_CHANGES = 48;

/** Items move, so a fault is the same one at any index. */
const identityOf = ({ path, type, rule }: Fault) =>
  JSON.stringify([path.filter((step) => typeof step === 'string'), type, rule]);
const countOf = (faults: Fault[], fault: Fault) =>
  faults.filter((other) => identityOf(other) === identityOf(fault)).length;

/** What validation finds if this whole object is written. Undefined if the request fails before that. */
function faultsOf(
  { run }: Survey,
  object: Json | undefined,
  action: 'create' | 'update',
): Fault[] | undefined {
  if (!isObject(object)) return undefined;
  const { subresource, asStored } = run.input;
  const isNew = action === 'create' || run.before === null;
  const step: Step = isNew
    ? { action: 'create', manager: 'probe', object: withMetadata(object, { resourceVersion: undefined }) }
    : { action: 'update', manager: 'probe', object, subresource };
  const timeline = { cluster: run.input.cluster, live: isNew ? undefined : run.before, steps: [step] };
  const [result] = runTimeline(timeline, { tolerateOldFaults: !asStored });
  return result && result.code < 400 ? [] : result?.faults;
}

const faultsIfNew = perSurvey((survey) => faultsOf(survey, survey.root.values.refused, 'create'));

/** What validation finds in Live with only this one change. */
const faultsOfChange = perSurvey((survey) => {
  const known = new Map<CaseField, Fault[] | undefined>();
  return (field: CaseField) => {
    if (!known.has(field))
      known.set(
        field,
        faultsOf(
          survey,
          withFields(survey, 'before', [field], ({ values }) => values.refused),
          'update',
        ),
      );
    return known.get(field);
  };
});

/** Whether the server would take the same object as a new one, as far as this fault goes. */
export function isOnlyOnUpdate(survey: Survey, fault: Fault): boolean {
  const faults = survey.run.before === null || survey.run.input.subresource ? undefined : faultsIfNew(survey);
  return faults !== undefined && countOf(faults, fault) === 0;
}

/** The changes nearest to `scope` that bring the fault by themselves. If none does, all the nearest. */
export function guiltyChanges(survey: Survey, fault: Fault, scope: CaseField): CaseField[] {
  const circles = scope.lineage.map((holder) => changedFields(holder, 'before', 'refused'));
  const isGuilty = (field: CaseField) => countOf(faultsOfChange(survey)(field) ?? [], fault) > 0;
  const askable = circles.filter(({ length }) => length <= MOST_CHANGES);
  const guilty = askable.find((changes) => changes.some(isGuilty))?.filter(isGuilty);
  return guilty ?? circles.find(({ length }) => length > 0) ?? [];
}

/** Whether the fault goes with these fields, and no other comes. */
export function isCuredWithout(survey: Survey, fault: Fault, fields: CaseField[]): boolean {
  const known = survey.run.verdict?.faults ?? [];
  const left = faultsOf(
    survey,
    withFields(survey, 'refused', fields, () => undefined),
    'update',
  );
  return (
    left !== undefined &&
    countOf(left, fault) < countOf(known, fault) &&
    left.every((other) => countOf(known, other) > 0)
  );
}

/** The fields near a fault that Live brought and you did not name, and without which the fault is gone. */
export function guiltyLeftovers(survey: Survey, fault: Fault, scope: CaseField): CaseField[] {
  const isLeftover = (field: CaseField) =>
    isPresent(field.values.refused) &&
    survey.written(field) === undefined &&
    jsonEqual(field.values.before, field.values.refused) &&
    !isNoise(survey, field);
  const cures = (fields: CaseField[]) => isCuredWithout(survey, fault, fields);
  const rivals = (fault.rivals ?? []).flatMap((path) => survey.root.find(path, 'refused') ?? []);
  const within = (field: CaseField): CaseField[] =>
    field.children.flatMap((child) => (isLeftover(child) ? [child] : within(child)));
  const nearby = scope.lineage.slice(0, 3).filter(({ parent }) => parent);
  // An item that stands beside its own successor is left over whole.
  const isAdded = ({ values }: CaseField) => values.before === undefined && values.refused !== undefined;
  const superseded = nearby.flatMap(({ children }) =>
    children.some((item) => item.isItem && isAdded(item)) ? children : [],
  );
  const suspects = [
    ...new Set([...rivals, ...superseded, ...nearby.flatMap((holder) => [holder, ...within(holder)])]),
  ]
    .filter(isLeftover)
    .slice(0, MOST_LEFTOVERS);
  const lone = suspects.find((field) => cures([field]));
  const together = rivals.filter(isLeftover);
  return lone ? [lone] : together.length > 1 && cures(together) ? together : [];
}
