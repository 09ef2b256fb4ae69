import type { JsonObject } from '../../value/json.ts';
import { listAt, stringAt, valueAt, withValueAt } from '../../value/path.ts';
import { numberAt, WANTED } from '../wanted.ts';
import { inTemplate, nameOf, podOf, TEMPLATE, withEntries, type Controller } from './controller.ts';

const FINALIZERS = ['metadata', 'finalizers'];
const INDEX = 'batch.kubernetes.io/job-completion-index';

function indexedPod(job: JsonObject, index: number): JsonObject {
  const name = `${nameOf(job)}-${index}`;
  const pod = withValueAt(podOf(job, { generateName: `${name}-` }), ['spec', 'hostname'], name);
  return withEntries(withEntries(pod, 'labels', { [INDEX]: String(index) }), 'annotations', {
    [INDEX]: String(index),
  });
}

export const job: Controller = {
  wanted: WANTED['Job.batch'],
  wantedAt: ['spec', 'parallelism'],
  observed(workload) {
    const active = numberAt(workload, ['status', 'active']);
    return valueAt(workload, ['status', 'startTime']) ? { all: active, updated: active } : undefined;
  },
  pod(_, index, owner) {
    const pod =
      stringAt(owner, ['spec', 'completionMode']) === 'Indexed' ? indexedPod(owner, index) : podOf(owner);
    return {
      object: withValueAt(pod, FINALIZERS, [...listAt(pod, FINALIZERS), 'batch.kubernetes.io/job-tracking']),
      sourceOf: inTemplate(TEMPLATE),
    };
  },
};
