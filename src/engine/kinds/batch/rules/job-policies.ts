import {
  checkAtLeast,
  checkBetween,
  checkCount,
  checkLength,
  checkUnique,
  need,
} from '../../../validation/checks.ts';
import type { Field } from '../../../validation/field.ts';

export type Interval = [first: number, last: number];

/** Reads `1,3-5`. Returns the server's complaint if that fails. */
function readIndexes(text: string, completions: number): Interval[] | string {
  const intervals: Interval[] = [];
  for (const fragment of text ? text.split(',') : []) {
    const limits = fragment.split('-');
    if (limits.length > 2)
      return `the fragment ${JSON.stringify(fragment)} violates the requirement that an index interval can have at most two parts separated by '-'`;
    for (const limit of limits) {
      if (!/^\+?\d+$/.test(limit))
        return `cannot convert string to integer for index: ${JSON.stringify(limit)}`;
      if (Number(limit) >= completions) return `too large index: ${JSON.stringify(limit)}`;
    }
    const [first = 0, last = first] = limits.map(Number);
    const previous = intervals.at(-1)?.[1] ?? -1;
    if (limits.length > 1 && first >= last)
      return `non-increasing order, previous: ${first}, current: ${last}`;
    if (previous >= first) return `non-increasing order, previous: ${previous}, current: ${first}`;
    intervals.push([first, last]);
  }
  return intervals;
}

/** Checks a field that lists indexes, and returns them if it is valid. */
export function checkIndexes(field: Field, completions: number): Interval[] | undefined {
  const read = readIndexes(field.text, completions);
  if (typeof read !== 'string') return read;
  field.invalid(`error parsing ${field.path.at(-1)}: ${read}`);
  return undefined;
}

export function checkSuccessPolicy(policy: Field, completions: number): void {
  const rules = policy.at('rules');
  need(rules, 'at least one rules must be specified when the successPolicy is specified');
  checkCount(rules, 20);
  for (const rule of rules.items()) {
    const [indexes, count] = [rule.at('succeededIndexes'), rule.at('succeededCount')];
    const atMost = (most: number, what: string) =>
      checkBetween(count, -Infinity, most, `must be less than or equal to ${most} (the number of ${what})`);
    if (!indexes.isSet && !count.isSet)
      rule.required('at least one of succeededCount or succeededIndexes must be specified');
    checkLength(indexes, 65_536);
    const total = (checkIndexes(indexes, completions) ?? []).reduce(
      (sum, [first, last]) => sum + last - first + 1,
      0,
    );
    checkAtLeast(count, 0);
    atMost(completions, 'specified completions');
    if (indexes.isSet) atMost(total, 'indexes in the specified succeededIndexes field');
  }
}

function checkExitCodes(requirement: Field, pod: Field): void {
  const [name, values] = [requirement.at('containerName'), requirement.at('values')];
  const containers = [...pod.itemsAt('containers'), ...pod.itemsAt('initContainers')];
  if (name.isSet && !containers.some((container) => container.at('name').text === name.text))
    name.invalid('must be one of the container or initContainer names in the pod template');
  const codes = values.items();
  if (codes.length === 0) values.invalid('at least one value is required', null);
  for (const code of codes)
    if (code.value === 0 && requirement.at('operator').text === 'In')
      code.invalid('must not be 0 for the In operator');
  checkUnique(codes);
  if (codes.some((code, index) => (code.number ?? 0) < (codes[index - 1]?.number ?? -Infinity)))
    values.invalid('must be ordered');
}

export function checkFailurePolicy(spec: Field): void {
  for (const rule of spec.itemsAt('podFailurePolicy', 'rules')) {
    const [action, codes, conditions] = rule.fields('action', 'onExitCodes', 'onPodConditions');
    if (action.text === 'FailIndex' && !spec.at('backoffLimitPerIndex').isSet)
      action.invalid('requires the backoffLimitPerIndex to be set');
    if (codes.isSet) checkExitCodes(codes, spec.at('template', 'spec'));
    if (codes.isSet && conditions.isSet)
      rule.raise(
        'Invalid value',
        undefined,
        'specifying both OnExitCodes and OnPodConditions is not supported',
      ).rivals = [codes.address, conditions.address];
    if (!codes.isSet && !conditions.isSet)
      rule.raise('Invalid value', undefined, 'specifying one of OnExitCodes and OnPodConditions is required');
  }
}
