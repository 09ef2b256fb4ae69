import { fill, filling, structIn } from '../../decode/fill.ts';
import { requireUnchanged } from '../../validation/faults.ts';
import type { Cursor } from '../../value/cursor.ts';
import type { JsonObject } from '../../value/json.ts';
import { objectAt, stringAt, valueAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod-defaults.ts';
import { checkJobTemplate, checkSelector, TEMPLATE, warnOfTemplate } from '../shared/workloads.ts';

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

function prepareJob(job: JsonObject, old: JsonObject | undefined, at?: Cursor): JsonObject {
  if (old || valueAt(job, ['spec', 'manualSelector'])) return job;
  const [name = '', uid = ''] = [stringAt(job, ['metadata', 'name']), stringAt(job, ['metadata', 'uid'])];
  const path = ['spec', 'template', 'metadata', 'labels'];
  const own = objectAt(job, path);
  const labels = {
    'batch.kubernetes.io/controller-uid': uid,
    'batch.kubernetes.io/job-name': name,
    'controller-uid': uid,
    'job-name': name,
    ...own,
  };
  at?.into('spec').into('selector').report('allocate');
  const selected = withValueAt(
    withValueAt(job, path, labels),
    ['spec', 'selector', 'matchLabels', 'batch.kubernetes.io/controller-uid'],
    uid,
  );
  // A Job without labels was given its template's very map, and so gets these too.
  const jobLabels = objectAt(job, ['metadata', 'labels']);
  return !jobLabels || jobLabels === own ? withValueAt(selected, ['metadata', 'labels'], labels) : selected;
}

export const model: KindModel = {
  defaults: {
    ...POD_DEFAULTS,
    'batch.v1.PodFailurePolicyOnPodConditionsPattern': filling({ status: 'True' }),
    /** A Job gets these, and a CronJob's template does not. */
    'batch.v1.Job'(job, at) {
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
  },
  validate({ object: job, old, faults }) {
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
  generationFollows: [['spec']],
  prepare: prepareJob,
  podTemplate: TEMPLATE,
  warn: warnOfTemplate,
};
