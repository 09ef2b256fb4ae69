import { objectAt } from '../../value/path.ts';
import { fill, filling, structIn, type Defaulter } from './fill.ts';

export const TEMPLATE_GENERATION = 'deprecated.daemonset.template.generation';

const rollingStrategy =
  (defaults: Record<string, string | number>): Defaulter =>
  (strategy, at) => {
    fill(strategy, { type: 'RollingUpdate' }, at);
    if (strategy['type'] !== 'RollingUpdate') return;
    fill(strategy, { rollingUpdate: {} }, at);
    fill(structIn(strategy, 'rollingUpdate'), defaults, at?.into('rollingUpdate'));
  };

export const WORKLOAD_DEFAULTS: Record<string, Defaulter> = {
  DeploymentSpec: filling({ replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600 }),
  DeploymentStrategy: rollingStrategy({ maxUnavailable: '25%', maxSurge: '25%' }),
  ReplicaSetSpec: filling({ replicas: 1 }),
  DaemonSetSpec: filling({ revisionHistoryLimit: 10 }),
  DaemonSetUpdateStrategy(strategy, at) {
    rollingStrategy({ maxUnavailable: 1, maxSurge: 0 })(strategy, at);
    // The server's internal type has no way to leave these unset, even under `OnDelete`.
    const rolling = objectAt(strategy, ['rollingUpdate']);
    if (rolling) fill(rolling, { maxUnavailable: 0, maxSurge: 0 }, at?.into('rollingUpdate'));
  },
  DaemonSet(set, at) {
    fill(
      structIn(structIn(set, 'metadata'), 'annotations'),
      { [TEMPLATE_GENERATION]: '0' },
      at?.into('metadata').into('annotations'),
    );
  },
  StatefulSetSpec(spec, at) {
    const policy = 'persistentVolumeClaimRetentionPolicy';
    fill(
      spec,
      { replicas: 1, revisionHistoryLimit: 10, podManagementPolicy: 'OrderedReady', [policy]: {} },
      at,
    );
    fill(structIn(spec, policy), { whenDeleted: 'Retain', whenScaled: 'Retain' }, at?.into(policy));
    for (const claim of Array.isArray(spec['volumeClaimTemplates']) ? spec['volumeClaimTemplates'] : []) {
      Object.assign(claim ?? {}, { apiVersion: 'v1', kind: 'PersistentVolumeClaim' });
    }
  },
  StatefulSetUpdateStrategy(strategy, at) {
    // A type that is written out gets no `rollingUpdate`.
    if (!strategy['type']) fill(strategy, { type: 'RollingUpdate', rollingUpdate: {} }, at);
    const rolling = strategy['type'] === 'RollingUpdate' && objectAt(strategy, ['rollingUpdate']);
    if (rolling) fill(rolling, { partition: 0 }, at?.into('rollingUpdate'));
  },
  CronJobSpec: filling({
    concurrencyPolicy: 'Allow',
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
  }),
  PodFailurePolicyOnPodConditionsPattern: filling({ status: 'True' }),
  /** A Job gets these, and a CronJob's template does not. */
  Job(job, at) {
    const [spec, here] = [structIn(job, 'spec'), at?.into('spec')];
    if (spec['parallelism'] === undefined) fill(spec, { completions: 1, parallelism: 1 }, here);
    const backoffLimit = spec['backoffLimitPerIndex'] === undefined ? 6 : 2 ** 31 - 1;
    const podReplacementPolicy = spec['podFailurePolicy'] ? 'Failed' : 'TerminatingOrFailed';
    fill(
      spec,
      {
        backoffLimit,
        completionMode: 'NonIndexed',
        suspend: false,
        podReplacementPolicy,
        manualSelector: false,
      },
      here,
    );
    const labels = objectAt(spec, ['template', 'metadata', 'labels']);
    const metadata = structIn(job, 'metadata');
    if (!labels || metadata['labels']) return;
    metadata['labels'] = labels;
    at?.into('metadata').into('labels').report('default');
  },
};
