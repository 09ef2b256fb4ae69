import { fillingZeros, type Defaults } from '../../../decode/fill.ts';
import { checkAtLeast, checkBetween, checkLength, checkOneOf, remarkIf } from '../../../validation/checks.ts';
import type { Field } from '../../../validation/field.ts';
import { checkDomainPath } from '../../shared/networking.ts';
import { checkFailurePolicy, checkSuccessPolicy } from './job-policies.ts';
import { POD_DEFAULTS } from '../../../pods/defaults.ts';
import { checkPodTemplate } from '../../../pods/spec.ts';

const MANY = 100_000;
const MOST_WITH_MANY = 10_000;
const NEEDS_INDEXES = 'requires indexed completion mode';

export const JOB_DEFAULTS: Defaults = {
  ...POD_DEFAULTS,
  'batch.v1.PodFailurePolicyOnPodConditionsPattern': fillingZeros({ status: 'True' }),
};

export const isIndexed = (spec: Field): boolean => spec.at('completionMode').text === 'Indexed';

function checkIndexed(spec: Field): void {
  const [completions, parallelism, mostFailed] = spec.fields(
    'completions',
    'parallelism',
    'maxFailedIndexes',
  );
  const atMost = (field: Field, most: number, detail: string) =>
    checkBetween(field, -Infinity, most, `must be less than or equal to ${detail}`);
  if (!completions.isSet) completions.required('when completion mode is Indexed');
  atMost(parallelism, MANY, `${MANY} when completion mode is Indexed`);
  atMost(mostFailed, completions.number ?? Infinity, 'completions');
  atMost(mostFailed, MANY, String(MANY));
  if ((completions.number ?? 0) <= MANY || !spec.at('backoffLimitPerIndex').isSet) return;
  if (!mostFailed.isSet) mostFailed.required(`must be specified when completions is above ${MANY}`);
  for (const field of [parallelism, mostFailed])
    atMost(
      field,
      MOST_WITH_MANY,
      `${MOST_WITH_MANY} when completions are above ${MANY} and used with backoff limit per index`,
    );
}

function checkRestartPolicy(policy: Field, hasFailurePolicy: boolean): void {
  if (policy.text === 'Always') policy.required('valid values: "OnFailure", "Never"');
  else if (policy.text === 'OnFailure' && hasFailurePolicy)
    policy.invalid('only "Never" is supported when podFailurePolicy is specified');
  else checkOneOf(policy, ['OnFailure', 'Never']);
}

/** The spec of a Job, or of a CronJob's template. */
export function checkJobSpec(spec: Field): void {
  const [perIndex, mostFailed, success] = spec.fields(
    'backoffLimitPerIndex',
    'maxFailedIndexes',
    'successPolicy',
  );
  const hasFailurePolicy = spec.at('podFailurePolicy').isSet;
  for (const limit of [perIndex, mostFailed]) {
    checkAtLeast(limit, 0);
    if (limit.isSet && (spec.at('completionMode').value ?? 'NonIndexed') === 'NonIndexed')
      limit.invalid(NEEDS_INDEXES);
  }
  if (mostFailed.isSet && !perIndex.isSet) perIndex.required('when maxFailedIndexes is specified');
  checkLength(spec.at('managedBy'), 63);
  if (spec.at('managedBy').text) checkDomainPath(spec.at('managedBy'));
  if (isIndexed(spec)) checkIndexed(spec);
  checkFailurePolicy(spec);
  if (success.isSet && isIndexed(spec)) checkSuccessPolicy(success, spec.at('completions').number ?? 0);
  else if (success.isSet) success.invalid(NEEDS_INDEXES);
  checkOneOf(
    spec.at('podReplacementPolicy'),
    hasFailurePolicy ? ['Failed'] : ['Failed', 'TerminatingOrFailed'],
  );
  checkPodTemplate(spec.at('template'));
  checkRestartPolicy(spec.at('template', 'spec', 'restartPolicy'), hasFailurePolicy);
}

export function jobWarnings(spec: Field): string[] {
  const isHuge =
    isIndexed(spec) &&
    (spec.at('completions').number ?? 0) > MANY &&
    (spec.at('parallelism').number ?? 0) > MOST_WITH_MANY;
  return remarkIf(
    isHuge,
    spec,
    'In Indexed Jobs with a number of completions higher than 10^5 and a parallelism higher than 10^4, Kubernetes might not be able to track completedIndexes when a big number of indexes fail',
  );
}
