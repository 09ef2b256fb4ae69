import { filling } from '../../decode/fill.ts';
import { checkFormat, checkFormatIfSet } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { complaints } from '../../validation/formats.ts';
import type { Json } from '../../value/json.ts';
import type { KindModel } from '../model.ts';
import { checkJobSpec, JOB_DEFAULTS, jobWarnings } from './rules/job-spec.ts';
import { cronSchedule, timeZoneName } from './rules/schedule.ts';
import { nameWarnings, TEMPLATE, templated, templateWarnings } from '../shared/workloads.ts';

/** Its Jobs' names add eleven characters, and may have 63. */
const LONGEST_NAME = 52;

const namesZone = (schedule: Json | undefined) => typeof schedule === 'string' && schedule.includes('TZ');

function checkSchedule(schedule: Field, zone: Field): void {
  if (schedule.text) checkFormat(schedule, cronSchedule);
  if (!namesZone(schedule.value)) return;
  if (!namesZone(schedule.old))
    schedule.invalid('cannot use TZ or CRON_TZ in schedule, use timeZone field instead');
  else if (zone.isSet) schedule.invalid('cannot use both timeZone field and TZ or CRON_TZ in schedule');
}

const POD_TEMPLATE = ['spec', 'jobTemplate', ...TEMPLATE];

export const model: KindModel = {
  ...templated(POD_TEMPLATE),
  defaults: {
    ...JOB_DEFAULTS,
    'batch.v1.CronJobSpec': filling({
      concurrencyPolicy: 'Allow',
      suspend: false,
      successfulJobsHistoryLimit: 3,
      failedJobsHistoryLimit: 1,
    }),
  },
  validate({ root, old }) {
    const name = root.at('metadata', 'name');
    if (!old && name.text.length > LONGEST_NAME)
      name.invalid(`must be no more than ${LONGEST_NAME} characters`);
    const [spec, job] = [root.at('spec'), root.at('spec', 'jobTemplate', 'spec')];
    const zone = spec.at('timeZone');
    checkSchedule(spec.at('schedule'), zone);
    if (zone.value !== zone.old) checkFormatIfSet(zone, timeZoneName);
    checkJobSpec(job);
    if (job.at('selector').isSet) job.at('selector').invalid('`selector` will be auto-generated');
    if (job.at('manualSelector').value) job.at('manualSelector').unsupported(['nil', 'false']);
  },
  // Its status has no rules.
  validateStatus() {},
  warn: (write) => [
    ...nameWarnings(write),
    ...jobWarnings(write.root.at('spec', 'jobTemplate', 'spec')),
    ...templateWarnings(write, POD_TEMPLATE),
    ...complaints([
      namesZone(write.root.at('spec', 'schedule').value),
      'cannot use TZ or CRON_TZ in spec.schedule, use timeZone instead, see https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/ for more details',
    ]),
  ],
};
