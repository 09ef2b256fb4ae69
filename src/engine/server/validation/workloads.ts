import { getKey, hasKeys, type Json, type JsonObject } from '../../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, withValueAt, type Path } from '../../value/path.ts';
import {
  forbidden,
  invalidValue,
  required,
  requireUnchanged,
  unsupported,
  type Fault,
  type Validator,
} from './faults.ts';
import { checkPodSpec } from './pods.ts';

const SELECTOR = ['spec', 'selector'];
const TEMPLATE = ['spec', 'template'];
const LABELS = [...TEMPLATE, 'metadata', 'labels'];

function selects(selector: JsonObject, labels: JsonObject): boolean {
  const holds = (expression: Json) => {
    const [value, operator] = [
      getKey(labels, stringAt(expression, ['key']) ?? ''),
      stringAt(expression, ['operator']),
    ];
    const isListed = value !== undefined && listAt(expression, ['values']).includes(value);
    return operator === 'In'
      ? isListed
      : operator === 'NotIn'
        ? !isListed
        : (operator === 'Exists') === (value !== undefined);
  };
  const matchLabels = Object.entries(objectAt(selector, ['matchLabels']) ?? {});
  return (
    matchLabels.every(([key, value]) => getKey(labels, key) === value) &&
    listAt(selector, ['matchExpressions']).every(holds)
  );
}

function checkSelector(object: JsonObject, faults: Fault[], noun?: string): void {
  const [selector, labels] = [objectAt(object, SELECTOR), objectAt(object, LABELS)];
  if (!selector && noun !== 'daemonset') faults.push(required(SELECTOR));
  if (selector && noun && !hasKeys(selector))
    faults.push(invalidValue(SELECTOR, selector, `empty selector is invalid for ${noun}`));
  if (!selector || !selects(selector, labels ?? {}))
    faults.push(invalidValue(LABELS, labels ?? null, '`selector` does not match template `labels`'));
}

export function checkNotNegative(object: JsonObject, path: Path, faults: Fault[]): void {
  const value = valueAt(object, path);
  if (typeof value === 'number' && value < 0)
    faults.push(invalidValue(path, value, 'must be greater than or equal to 0'));
}

function checkController(object: JsonObject, noun: string, faults: Fault[]): void {
  checkNotNegative(object, ['spec', 'replicas'], faults);
  checkSelector(object, faults, noun);
  const claims = listAt(object, ['spec', 'volumeClaimTemplates']).map((claim) =>
    valueAt(claim, ['metadata', 'name']),
  );
  checkPodSpec(object, [...TEMPLATE, 'spec'], faults, claims);
  const policy = [...TEMPLATE, 'spec', 'restartPolicy'];
  if (valueAt(object, policy) !== 'Always')
    faults.push(unsupported(policy, valueAt(object, policy) ?? '', ['Always']));
}

function checkJobTemplate(object: JsonObject, path: Path, faults: Fault[]): void {
  checkPodSpec(object, path, faults);
  if (valueAt(object, [...path, 'restartPolicy']) === 'Always')
    faults.push(required([...path, 'restartPolicy'], 'valid values: "OnFailure", "Never"'));
}

const STATEFUL_SET_MUTABLE = [
  'replicas',
  'ordinals',
  'template',
  'updateStrategy',
  'revisionHistoryLimit',
  'persistentVolumeClaimRetentionPolicy',
  'minReadySeconds',
];
const STATEFUL_SET_IS_FIXED =
  "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden";

/** A Job that is suspended and has never started may still be told where to run. */
function withSchedulingOf(old: JsonObject, job: JsonObject): JsonObject {
  if (valueAt(old, ['spec', 'suspend']) !== true || valueAt(old, ['status', 'startTime'])) return job;
  const free = [
    'metadata.labels',
    'metadata.annotations',
    'spec.nodeSelector',
    'spec.tolerations',
    'spec.schedulingGates',
    'spec.affinity.nodeAffinity',
  ];
  return free
    .map((field) => [...TEMPLATE, ...field.split('.')])
    .reduce((kept, path) => withValueAt(kept, path, valueAt(old, path)), job);
}

export const WORKLOAD_VALIDATORS: Record<string, Validator> = {
  Deployment(deployment, old, faults) {
    checkController(deployment, 'deployment', faults);
    const [type, rolling] = [
      ['spec', 'strategy', 'type'],
      ['spec', 'strategy', 'rollingUpdate'],
    ];
    if (valueAt(deployment, type) === 'Recreate' && valueAt(deployment, rolling)) {
      faults.push(
        forbidden(rolling, "may not be specified when strategy `type` is 'Recreate'", [rolling, type]),
      );
    }
    requireUnchanged(deployment, old, SELECTOR, faults);
  },
  ReplicaSet(set, old, faults) {
    checkController(set, 'deployment', faults);
    requireUnchanged(set, old, SELECTOR, faults);
  },
  DaemonSet(set, old, faults) {
    checkController(set, 'daemonset', faults);
    requireUnchanged(set, old, SELECTOR, faults);
  },
  StatefulSet(set, old, faults) {
    checkController(set, 'statefulset', faults);
    const [type, rolling] = [
      ['spec', 'updateStrategy', 'type'],
      ['spec', 'updateStrategy', 'rollingUpdate'],
    ];
    const settings = valueAt(set, rolling);
    if (valueAt(set, type) === 'OnDelete' && settings) {
      const shown = { Partition: valueAt(settings, ['partition']) ?? 0, MaxUnavailable: null };
      faults.push({
        ...invalidValue(rolling, shown, "only allowed for updateStrategy 'RollingUpdate'"),
        rivals: [rolling, type],
      });
    }
    const fixedPart = STATEFUL_SET_MUTABLE.reduce(
      (kept, field) => withValueAt(kept, ['spec', field], valueAt(old, ['spec', field])),
      set,
    );
    requireUnchanged(fixedPart, old, ['spec'], faults, forbidden(['spec'], STATEFUL_SET_IS_FIXED));
  },
  Job(job, old, faults) {
    checkJobTemplate(job, [...TEMPLATE, 'spec'], faults);
    checkSelector(job, faults);
    if (!old) return;
    const isIndexed = valueAt(job, ['spec', 'completionMode']) === 'Indexed';
    for (const field of [
      ...(isIndexed ? [] : ['completions']),
      'selector',
      'completionMode',
      'podFailurePolicy',
      'backoffLimitPerIndex',
      'managedBy',
      'successPolicy',
    ]) {
      requireUnchanged(job, old, ['spec', field], faults);
    }
    requireUnchanged(withSchedulingOf(old, job), old, TEMPLATE, faults);
  },
  CronJob(job, _old, faults) {
    if (!valueAt(job, ['spec', 'schedule'])) faults.push(required(['spec', 'schedule']));
    checkJobTemplate(job, ['spec', 'jobTemplate', ...TEMPLATE, 'spec'], faults);
  },
};
