import { structsIn } from '../../decode/fill.ts';
import type { Field } from '../../validation/field.ts';
import type { JsonObject } from '../../value/json.ts';
import { stringAt, valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { withoutGated } from '../shared/gates.ts';
import { checkProfilesAgree } from '../../pods/annotations.ts';
import { asNewPod, defaultPod } from '../../pods/creation.ts';
import { POD_DEFAULTS } from '../../pods/defaults.ts';
import { POD_ENDPOINTS } from './rules/pod-subresources.ts';
import { withoutGatedPodFields } from '../../pods/gated.ts';
import { podStatusWarnings, STATUS_LISTS, validatePodStatus } from '../../pods/status.ts';
import { checkPod, checkPodUpdate } from '../../pods/updates.ts';
import { podWarnings } from '../../pods/warnings.ts';
import { nameWarnings } from '../shared/workloads.ts';

function checkNewPod(pod: Field): void {
  const spec = pod.at('spec');
  const [ephemeral, node, gates] = spec.fields('ephemeralContainers', 'nodeName', 'schedulingGates');
  if (ephemeral.isSet) ephemeral.forbidden('cannot be set on create');
  if (node.isSet && gates.isSet)
    node.forbidden('cannot be set until all schedulingGates have been cleared', node, gates);
  checkProfilesAgree(pod.at('metadata', 'annotations'), spec);
}

const GATED_STATUS = [
  'status.extendedResourceClaimStatus',
  ...STATUS_LISTS.map((list) => `status.${list}.*.allocatedResourcesStatus`),
];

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
    'core.v1.Pod': defaultPod,
  },
  rechecksName: true,
  validate({ root, old }) {
    checkPod(root);
    (old ? checkPodUpdate : checkNewPod)(root);
  },
  validateStatus: validatePodStatus,
  warn: (write) =>
    write.old ? [] : [...nameWarnings(write, "the Pod's hostname"), ...podWarnings(write.root)],
  warnStatus: podStatusWarnings,
  endpoints: POD_ENDPOINTS,
  generationFollows: [['spec']],
  statusIgnores: [
    ['metadata', 'deletionTimestamp'],
    ['metadata', 'ownerReferences'],
  ],
  statusKeeps: [
    ['status', 'qosClass'],
    ['status', 'observedGeneration'],
  ],
  prepare(sent, old, at, warnings) {
    const pod = withoutGatedPodFields(sent, old, ['spec'], at);
    return old ? pod : asNewPod(pod, warnings);
  },
  prepareStatus: (pod, old) => withoutGated(pod, old, GATED_STATUS),
  gracePeriod,
};
