import { withMetadata } from '../../server/managers/entries.ts';
import { runTimeline } from '../../timeline/run.ts';
import type { Step } from '../../senders/step.ts';
import type { Fault } from '../../validation/faults.ts';
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import { withFields } from '../fixes/documents.ts';
import { perAnalysis, type CaseField, type Analysis } from '../analysis.ts';
import { changedFields } from './changes.ts';
import { isNoise } from './noise.ts';
import { isNeverSent } from './origin.ts';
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
  { run }: Analysis,
  object: Json | undefined,
  action: 'create' | 'update',
): Fault[] | undefined {
  if (!isObject(object)) return undefined;
  const { subresource } = run.input;
  const isNew = action === 'create' || run.before === null;
  const step: Step = isNew
    ? { action: 'create', manager: 'probe', object: withMetadata(object, { resourceVersion: undefined }) }
    : { action: 'update', manager: 'probe', object, subresource };
  const timeline = { cluster: run.input.cluster, live: isNew ? undefined : run.before, steps: [step] };
  const [result] = runTimeline(timeline, { tolerateOldFaults: run.isLenient });
  return result && result.code < 400 ? [] : result?.faults;
}

const faultsIfNew = perAnalysis((analysis) => faultsOf(analysis, analysis.root.values.refused, 'create'));

/** What validation finds in Live with only this one change. */
const faultsOfChange = perAnalysis((analysis) => {
  const known = new Map<CaseField, Fault[] | undefined>();
  return (field: CaseField) => {
    if (!known.has(field)) {
      const changed = withFields(analysis, 'before', [field], ({ values }) => values.refused);
      known.set(field, faultsOf(analysis, changed, 'update'));
    }
    return known.get(field);
  };
});

/** Whether the server would take the same object as a new one, as far as this fault goes. */
export function isOnlyOnUpdate(analysis: Analysis, fault: Fault): boolean {
  const faults =
    analysis.run.before === null || analysis.run.input.subresource ? undefined : faultsIfNew(analysis);
  return (
    faults !== undefined && !faults.some(({ hidesOthers }) => hidesOthers) && countOf(faults, fault) === 0
  );
}

/** The changes nearest to `scope` that bring the fault by themselves. If none does, all the nearest. */
export function guiltyChanges(analysis: Analysis, fault: Fault, scope: CaseField): CaseField[] {
  const circles = scope.lineage.map((holder) => changedFields(holder, 'before', 'refused'));
  const isGuilty = (field: CaseField) => countOf(faultsOfChange(analysis)(field) ?? [], fault) > 0;
  const askable = circles.filter(({ length }) => length <= MOST_CHANGES);
  const guilty = askable.find((changes) => changes.some(isGuilty))?.filter(isGuilty);
  return guilty ?? circles.find(({ length }) => length > 0) ?? [];
}

/** Whether the fault goes, and no other comes, once these fields have other values. */
export function isCuredWith(
  analysis: Analysis,
  fault: Fault,
  fields: CaseField[],
  valueOf: (field: CaseField) => Json | undefined,
): boolean {
  const known = analysis.run.verdict?.faults ?? [];
  const left = faultsOf(analysis, withFields(analysis, 'refused', fields, valueOf), 'update');
  return (
    left !== undefined &&
    countOf(left, fault) < countOf(known, fault) &&
    left.every((other) => countOf(known, other) > 0)
  );
}

export const isCuredWithout = (analysis: Analysis, fault: Fault, fields: CaseField[]): boolean =>
  isCuredWith(analysis, fault, fields, () => undefined);

/** The fields near a fault that the patch never carries, and with which the fault is gone. */
export function guiltyOmissions(analysis: Analysis, fault: Fault, scope: CaseField): CaseField[] {
  const within = (field: CaseField): CaseField[] =>
    isNeverSent(analysis, field) ? [field] : field.children.flatMap(within);
  const cures = (fields: CaseField[]) =>
    fields.length > 0 && isCuredWith(analysis, fault, fields, ({ values }) => values.wants);
  return scope.lineage.slice(0, 2).map(within).find(cures) ?? [];
}

/** The fields near a fault that Live brought and you did not name, and without which the fault is gone. */
export function guiltyLeftovers(analysis: Analysis, fault: Fault, scope: CaseField): CaseField[] {
  const isLeftover = (field: CaseField) =>
    isPresent(field.values.refused) &&
    analysis.written(field) === undefined &&
    jsonEqual(field.values.before, field.values.refused) &&
    !isNoise(analysis, field);
  const cures = (fields: CaseField[]) => isCuredWithout(analysis, fault, fields);
  const rivals = (fault.rivals ?? []).flatMap((path) => analysis.root.find(path, 'refused') ?? []);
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
