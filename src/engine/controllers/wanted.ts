import type { JsonObject } from '../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, type Path } from '../value/path.ts';

const JOB_CONTROLLER = 'kubernetes.io/job-controller';
const ENDINGS = new Set(['Complete', 'Failed', 'SuccessCriteriaMet', 'FailureTarget']);

export function numberAt(object: JsonObject, path: Path, fallback = 0): number {
  const value = valueAt(object, path);
  return typeof value === 'number' ? value : fallback;
}

const replicas = (workload: JsonObject) => numberAt(workload, ['spec', 'replicas'], 1);

/** The nodes are unknown, so until `status` counts them, one stands for all. */
const nodes = (daemonSet: JsonObject) =>
  valueAt(daemonSet, ['status', 'observedGeneration'])
    ? numberAt(daemonSet, ['status', 'desiredNumberScheduled'])
    : 1;

/** As many as may run at once. */
function parallelPods(job: JsonObject): number {
  const hasEnded = listAt(job, ['status', 'conditions']).some(
    (condition) =>
      ENDINGS.has(stringAt(condition, ['type']) ?? '') && stringAt(condition, ['status']) === 'True',
  );
  const isForeign = (stringAt(job, ['spec', 'managedBy']) ?? JOB_CONTROLLER) !== JOB_CONTROLLER;
  if (hasEnded || isForeign || valueAt(job, ['spec', 'suspend'])) return 0;
  const succeeded = numberAt(job, ['status', 'succeeded']);
  // Without `completions`, the first success ends the making of pods.
  const open = succeeded > 0 ? succeeded + numberAt(job, ['status', 'active']) : Infinity;
  const left = numberAt(job, ['spec', 'completions'], open) - succeeded;
  return Math.max(0, Math.min(numberAt(job, ['spec', 'parallelism'], 1), left));
}

/** How many pods each kind of workload asks for. */
export const WANTED = {
  'Deployment.apps': replicas,
  'ReplicaSet.apps': replicas,
  ReplicationController: replicas,
  'StatefulSet.apps': replicas,
  'DaemonSet.apps': nodes,
  'Job.batch': parallelPods,
  'CronJob.batch': (cronJob: JsonObject) =>
    valueAt(cronJob, ['spec', 'suspend'])
      ? 0
      : parallelPods(objectAt(cronJob, ['spec', 'jobTemplate']) ?? {}),
};

export type WorkloadKind = keyof typeof WANTED;

export const isWorkloadKind = (groupKind: string): groupKind is WorkloadKind =>
  Object.hasOwn(WANTED, groupKind);
