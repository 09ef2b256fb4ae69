import { valueAt } from '../../value/path.ts';
import { WANTED } from '../wanted.ts';
import { fromTemplate, inTemplate, nameOf, TEMPLATE, type Controller } from './controller.ts';
import { job } from './job.ts';

const JOB_TEMPLATE = ['spec', 'jobTemplate'];

/** Stands for the minute of the run, counted from 1970. */
const MINUTE = 'xxxxxxxx';

/** Its pods are those of its next run. */
export const cronJob: Controller = {
  wanted: WANTED['CronJob.batch'],
  wantedAt: [...JOB_TEMPLATE, 'spec', 'parallelism'],
  observed: () => ({ all: 0, updated: 0 }),
  owner: (workload) => ({
    object: fromTemplate(['batch/v1', 'Job'], valueAt(workload, JOB_TEMPLATE), workload, {
      name: `${nameOf(workload)}-${MINUTE}`,
    }),
    sourceOf: inTemplate(JOB_TEMPLATE),
  }),
  pod: (workload, index, owner) => ({
    object: job.pod(workload, index, owner).object,
    sourceOf: inTemplate([...JOB_TEMPLATE, ...TEMPLATE]),
  }),
  isDeferred: true,
};
