import {
  checkAtLeast,
  checkBetween,
  checkUnchanged,
  keepable,
  need,
  repeatsIn,
} from '../../../validation/checks.ts';
import type { Field, Write } from '../../../validation/field.ts';
import type { Json } from '../../../value/json.ts';
import { listAt, stringAt } from '../../../value/path.ts';
import { checkIndexes } from './job-policies.ts';
import { isIndexed } from './job-spec.ts';

const holdsIn = (conditions: Json | undefined) => (type: string) =>
  listAt(conditions, []).some(
    (condition) => stringAt(condition, ['type']) === type && stringAt(condition, ['status']) === 'True',
  );

const EXCLUSIVE = [
  ['Complete', 'Failed'],
  ['Complete', 'FailureTarget'],
  ['SuccessCriteriaMet', 'Failed'],
  ['SuccessCriteriaMet', 'FailureTarget'],
] as const;
const ANNOUNCED_BY = [
  ['Failed', 'FailureTarget'],
  ['Complete', 'SuccessCriteriaMet'],
] as const;

function checkJobConditions(list: Field): void {
  const [holds, held] = [holdsIn(list.value), holdsIn(list.old)];
  const refuse = (detail: string) => list.raise('Invalid value', undefined, detail);
  for (const [one, other] of EXCLUSIVE)
    if (holds(one) && holds(other)) refuse(`cannot set ${one}=True and ${other}=true conditions`);
  for (const [end, sign] of ANNOUNCED_BY)
    if (holds(end) && !holds(sign))
      refuse(`cannot set ${end}=True condition without the ${sign}=true condition`);
  for (const type of ['Failed', 'Complete', 'FailureTarget'])
    if (held(type) && !holds(type)) refuse(`cannot disable the terminal ${type}=True condition`);
  if (held('SuccessCriteriaMet') && !holds('SuccessCriteriaMet'))
    refuse('cannot disable the SuccessCriteriaMet=True condition');
}

function checkTimes(status: Field, spec: Field, isComplete: boolean): void {
  const [start, end] = [status.at('startTime'), status.at('completionTime')];
  if (end.isSet && !isComplete)
    end.invalid('cannot set completionTime when there is no Complete=True condition');
  if (isComplete) need(end, 'completionTime is required for Complete jobs');
  if (end.isSet && end.text < start.text) end.invalid('must be equal to or after `startTime`');
  if (end.old && end.isSet) checkUnchanged(end);
  if (start.old && start.old !== start.value && !spec.at('suspend').value)
    start.required('startTime cannot be removed for unsuspended job');
}

function checkIndexLists(status: Field, spec: Field): void {
  const [done, failed] = status.fields('completedIndexes', 'failedIndexes');
  const completions = spec.at('completions').number;
  if (done.isSet && !isIndexed(spec))
    done.invalid('cannot set non-empty completedIndexes when non-indexed completion mode');
  const countsByIndex = spec.at('backoffLimitPerIndex').isSet;
  if (failed.isSet && !countsByIndex)
    failed.invalid('cannot set non-null failedIndexes when backoffLimitPerIndex is null');
  if (completions === undefined) return;
  const ofDone = checkIndexes(done, completions) ?? [];
  const ofFailed = (countsByIndex && checkIndexes(failed, completions)) || [];
  const shared = ofFailed.flatMap(([first, last]) =>
    ofDone.filter(([from, to]) => from <= last && first <= to).map(([from]) => Math.max(first, from)),
  );
  if (shared.length > 0) failed.invalid(`failedIndexes and completedIndexes overlap at index: ${shared[0]}`);
}

function checkPodCounts(status: Field, spec: Field, isFinished: boolean): void {
  const uncounted = status.at('uncountedTerminatedPods');
  const uids = [...uncounted.itemsAt('succeeded'), ...uncounted.itemsAt('failed')];
  for (const uid of uids) if (!uid.text) uid.invalid('must not be empty');
  for (const uid of repeatsIn(uids)) if (uid.text) uid.duplicate();
  // An Indexed Job that is scaled down loses the successes of the indexes that go.
  const isElastic = isIndexed(spec) && spec.at('completions').value === spec.at('parallelism').value;
  for (const name of isElastic ? ['failed'] : ['failed', 'succeeded']) {
    const count = status.at(name).number ?? 0;
    if (count < Number(status.at(name).old ?? 0))
      status.at(name).invalid(`cannot decrease the ${name} counter`, count);
  }
  checkBetween(
    status.at('ready'),
    -Infinity,
    status.at('active').number ?? 0,
    'cannot set more ready pods than active',
  );
  if (!isFinished) return;
  for (const name of ['active', 'terminating'])
    checkBetween(status.at(name), -Infinity, 0, `${name}>0 is invalid for finished job`);
  need(status.at('startTime'), 'startTime is required for finished job');
  if (uids.length > 0) uncounted.invalid('must be empty for finished job');
}

export function validateJobStatus({ root }: Write): void {
  const [spec, status] = [root.at('spec'), root.at('status')];
  const holds = holdsIn(status.at('conditions').value);
  for (const name of status.keys()) checkAtLeast(status.at(name), 0);
  keepable(status, () => {
    checkJobConditions(status.at('conditions'));
    checkTimes(status, spec, holds('Complete'));
    checkIndexLists(status, spec);
    checkPodCounts(status, spec, holds('Complete') || holds('Failed'));
  });
}
