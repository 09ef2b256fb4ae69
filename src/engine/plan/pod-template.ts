import type { Json } from '../value/json.ts';
import { objectAt, stringAt } from '../value/path.ts';

/** A Pod, or the template of a workload's. Custom workloads, such as a Rollout, keep theirs where a Deployment does. */
export const podOf = (object: Json): Json | undefined =>
  stringAt(object, ['kind']) === 'Pod'
    ? object
    : (objectAt(object, ['spec', 'template']) ??
      objectAt(object, ['spec', 'jobTemplate', 'spec', 'template']));
