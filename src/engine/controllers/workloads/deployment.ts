import type { JsonObject } from '../../value/json.ts';
import { objectAt, valueAt, withValueAt } from '../../value/path.ts';
import {
  fromTemplate,
  HASH,
  nameOf,
  observedBy,
  scaled,
  TEMPLATE,
  withEntries,
  type Controller,
} from './controller.ts';
import { replicaSet } from './replica-set.ts';

const HASH_LABEL = 'pod-template-hash';
const LONGEST_NAME = 253;

function replicaSetOf(workload: JsonObject): JsonObject {
  const template = withEntries(objectAt(workload, TEMPLATE) ?? {}, 'labels', { [HASH_LABEL]: HASH });
  const spec = {
    replicas: replicaSet.wanted(workload),
    minReadySeconds: valueAt(workload, ['spec', 'minReadySeconds']) ?? 0,
    selector: withValueAt(objectAt(workload, ['spec', 'selector']) ?? {}, ['matchLabels', HASH_LABEL], HASH),
    template,
  };
  return fromTemplate(['apps/v1', 'ReplicaSet'], { spec }, workload, {
    name: `${nameOf(workload).slice(0, LONGEST_NAME - HASH.length - 1)}-${HASH}`,
    labels: valueAt(template, ['metadata', 'labels']) ?? null,
    annotations: valueAt(workload, ['metadata', 'annotations']) ?? null,
  });
}

export const deployment: Controller = {
  ...replicaSet,
  observed: observedBy('replicas', 'updatedReplicas'),
  strategy(workload) {
    const rolling = objectAt(workload, ['spec', 'strategy', 'rollingUpdate']);
    if (!rolling) return { maxUnavailable: Infinity };
    const wanted = replicaSet.wanted(workload);
    const maxUnavailable = scaled(rolling['maxUnavailable'], wanted, Math.floor);
    // If both round to zero, nothing could move, so one pod may go.
    return { maxUnavailable: maxUnavailable || (scaled(rolling['maxSurge'], wanted, Math.ceil) ? 0 : 1) };
  },
  scalesFirst: true,
  owner: (workload) => ({ object: replicaSetOf(workload), sourceOf: (address) => address }),
};
