import { filling } from '../../decode/fill.ts';
import { required } from '../../validation/faults.ts';
import { valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod-defaults.ts';
import { templateWarnings } from '../shared/pod-warnings.ts';
import { checkJobTemplate, TEMPLATE } from '../shared/workloads.ts';

const POD_TEMPLATE = ['spec', 'jobTemplate', ...TEMPLATE];

export const model: KindModel = {
  defaults: {
    ...POD_DEFAULTS,
    'batch.v1.CronJobSpec': filling({
      concurrencyPolicy: 'Allow',
      suspend: false,
      successfulJobsHistoryLimit: 3,
      failedJobsHistoryLimit: 1,
    }),
    'batch.v1.PodFailurePolicyOnPodConditionsPattern': filling({ status: 'True' }),
  },
  validate({ object: job, faults }) {
    if (!valueAt(job, ['spec', 'schedule'])) faults.push(required(['spec', 'schedule']));
    checkJobTemplate(job, ['spec', 'jobTemplate', ...TEMPLATE, 'spec'], faults);
  },
  generationFollows: [['spec']],
  podTemplate: POD_TEMPLATE,
  warn: templateWarnings(POD_TEMPLATE),
};
