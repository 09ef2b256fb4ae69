import type { WorkloadKind } from '../wanted.ts';
import type { Controller } from './controller.ts';
import { cronJob } from './cron-job.ts';
import { daemonSet } from './daemon-set.ts';
import { deployment } from './deployment.ts';
import { job } from './job.ts';
import { replicaSet } from './replica-set.ts';
import { statefulSet } from './stateful-set.ts';

export const CONTROLLERS: Record<WorkloadKind, Controller> = {
  'Deployment.apps': deployment,
  'ReplicaSet.apps': replicaSet,
  ReplicationController: replicaSet,
  'StatefulSet.apps': statefulSet,
  'DaemonSet.apps': daemonSet,
  'Job.batch': job,
  'CronJob.batch': cronJob,
};
