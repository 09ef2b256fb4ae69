import { fill, structIn, structsIn } from '../../decode/fill.ts';
import { sameQuantity } from '../../decode/quantity.ts';
import { forbidden, requireUnchanged } from '../../validation/faults.ts';
import type { Validator } from '../../validation/write.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, withValueAt, type Path } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod-defaults.ts';
import { checkPodSpec } from '../shared/pod-spec.ts';
import { podWarnings } from '../shared/pod-warnings.ts';

const POD_IS_FIXED =
  'pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)';

const validatePod: Validator = ({ object: pod, old, faults }) => {
  checkPodSpec(pod, ['spec'], faults);
  if (!old) return;
  let fixedPart = pod;
  const allow = (path: Path) => (fixedPart = withValueAt(fixedPart, path, valueAt(old, path)));
  for (const list of ['containers', 'initContainers']) {
    const count = listAt(pod, ['spec', list]).length;
    if (count !== listAt(old, ['spec', list]).length)
      return void faults.push(forbidden(['spec', list], 'pod updates may not add or remove containers'));
    for (let index = 0; index < count; index++) allow(['spec', list, index, 'image']);
  }
  const identity = (toleration: Json) =>
    JSON.stringify(['key', 'operator', 'value', 'effect'].map((field) => valueAt(toleration, [field])));
  const kept = new Set(listAt(pod, ['spec', 'tolerations']).map(identity));
  if (listAt(old, ['spec', 'tolerations']).some((toleration) => !kept.has(identity(toleration)))) {
    faults.push(
      forbidden(
        ['spec', 'tolerations'],
        'existing toleration can not be modified except its tolerationSeconds',
      ),
    );
  }
  for (const field of ['tolerations', 'activeDeadlineSeconds', 'schedulingGates']) allow(['spec', field]);
  requireUnchanged(fixedPart, old, ['spec'], faults, forbidden(['spec'], POD_IS_FIXED));
};

function qosClass(pod: JsonObject): string {
  const containers = [...listAt(pod, ['spec', 'containers']), ...listAt(pod, ['spec', 'initContainers'])];
  const amounts = containers.flatMap((container) =>
    ['cpu', 'memory'].map((resource) =>
      ['requests', 'limits'].map((side) => stringAt(container, ['resources', side, resource]) ?? '0'),
    ),
  );
  if (amounts.flat().every((amount) => amount === '0')) return 'BestEffort';
  return amounts.every(([request = '', limit = '']) => limit !== '0' && sameQuantity(request, limit))
    ? 'Guaranteed'
    : 'Burstable';
}

/** A Pod that runs on a node gets time to stop. */
function gracePeriod(pod: JsonObject): number {
  const isRunning =
    valueAt(pod, ['spec', 'nodeName']) &&
    !['Succeeded', 'Failed'].includes(stringAt(pod, ['status', 'phase']) ?? '');
  return isRunning ? Number(valueAt(pod, ['spec', 'terminationGracePeriodSeconds'])) : 0;
}

export const model: KindModel = {
  defaults: {
    ...POD_DEFAULTS,
    'core.v1.PodStatus'(status) {
      const [first] = structsIn(status['podIPs']);
      if (status['podIP'] && first?.['ip'] !== status['podIP']) status['podIPs'] = [{ ip: status['podIP'] }];
      else if (first?.['ip']) status['podIP'] = first['ip'];
    },
    /** A Pod gets these, and a template does not. */
    'core.v1.Pod'(pod, at) {
      const spec = structIn(pod, 'spec');
      fill(spec, { enableServiceLinks: true }, at?.into('spec'));
      for (const list of ['containers', 'initContainers']) {
        structsIn(spec[list]).forEach((item, index) => {
          const here = at?.into('spec').into(list).into(index);
          const limits = objectAt(item, ['resources', 'limits']);
          if (limits)
            fill(
              structIn(structIn(item, 'resources'), 'requests'),
              limits,
              here?.into('resources').into('requests'),
            );
          structsIn(spec['hostNetwork'] ? item['ports'] : []).forEach((port, position) => {
            fill(port, { hostPort: port['containerPort'] ?? 0 }, here?.into('ports').into(position));
          });
        });
      }
    },
  },
  validate: validatePod,
  warn: ({ object, old }) => (old ? [] : podWarnings(object, ['spec'])),
  generationFollows: [['spec']],
  statusIgnores: [
    ['metadata', 'deletionTimestamp'],
    ['metadata', 'ownerReferences'],
  ],
  statusKeeps: [['status', 'qosClass']],
  prepare: (pod, old) => (old ? pod : { ...pod, status: { phase: 'Pending', qosClass: qosClass(pod) } }),
  gracePeriod,
};
