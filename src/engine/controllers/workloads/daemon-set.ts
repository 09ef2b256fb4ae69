import { structsIn } from '../../decode/fill.ts';
import type { JsonObject } from '../../value/json.ts';
import { stringAt, valueAt, withValueAt } from '../../value/path.ts';
import { numberAt, WANTED } from '../wanted.ts';
import {
  HASH,
  inTemplate,
  observedBy,
  podOf,
  scaled,
  TEMPLATE,
  withEntries,
  type Controller,
} from './controller.ts';

const TOLERATIONS = ['spec', 'tolerations'];
const wanted = WANTED['DaemonSet.apps'];

/** A daemon stays on a node that is in trouble. */
function withNodeTolerations(pod: JsonObject): JsonObject {
  const tolerating = (effect: string, ...conditions: string[]) =>
    conditions.map((condition) => ({ key: `node.kubernetes.io/${condition}`, operator: 'Exists', effect }));
  const added = [
    ...tolerating('NoExecute', 'not-ready', 'unreachable'),
    ...tolerating('NoSchedule', 'disk-pressure', 'memory-pressure', 'pid-pressure', 'unschedulable'),
    ...(valueAt(pod, ['spec', 'hostNetwork']) ? tolerating('NoSchedule', 'network-unavailable') : []),
  ];
  const isSame = (a: JsonObject, b: JsonObject) =>
    ['key', 'operator', 'effect'].every((name) => a[name] === b[name]);
  const own = structsIn(valueAt(pod, TOLERATIONS)).map(
    (mine) => added.find((one) => isSame(one, mine)) ?? mine,
  );
  return withValueAt(pod, TOLERATIONS, [...new Set([...own, ...added])]);
}

export const daemonSet: Controller = {
  wanted,
  observed: observedBy('currentNumberScheduled', 'updatedNumberScheduled'),
  strategy(workload) {
    const strategy = valueAt(workload, ['spec', 'updateStrategy']);
    if (stringAt(strategy, ['type']) === 'OnDelete') return undefined;
    return {
      maxUnavailable: scaled(
        valueAt(strategy, ['rollingUpdate', 'maxUnavailable']),
        wanted(workload),
        Math.ceil,
      ),
    };
  },
  pod: (workload) => ({
    object: withEntries(withNodeTolerations(podOf(workload)), 'labels', {
      'controller-revision-hash': HASH,
      'pod-template-generation': String(numberAt(workload, ['metadata', 'generation'], 1)),
    }),
    sourceOf: inTemplate(TEMPLATE),
  }),
};
