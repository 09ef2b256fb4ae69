function checkNewPod(pod: Field): void {
  const spec = pod.at('spec');
  const [ephemeral, node, gates] = [spec.at('ephemeralContainers'), spec.at('nodeName'), spec.at('schedulingGates')];
  if (ephemeral.isSet) ephemeral.forbidden('cannot be set on create; use the ephemeralcontainers updates instead');
  if (node.isSet && gates.isSet) node.forbidden('cannot be set until all schedulingGates have been cleared', node, gates);
  checkProfilesAgree(pod.at('metadata', 'annotations'), spec);
}

const GATED_STATUS = [
  'status.extendedResourceClaimStatus',
  ...STATUS_LISTS.flatMap((list) => [`status.${list}.*.allocatedResourcesStatus`, `status.${list}.*.stopSignal`]),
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
  validate({ root, old }) {
    checkPod(root);
    (old ? checkPodUpdate : checkNewPod)(root);
  },
  validateStatus: validatePodStatus,
  warn: (write) => (write.old ? [] : [...nameWarnings(write, "the Pod's hostname"), ...podWarnings(write.root)]),
  warnStatus: podStatusWarnings,
  endpoints: POD_ENDPOINTS,
  generationFollows: [['spec']],
  statusIgnores: [
    ['metadata', 'deletionTimestamp'],
    ['metadata', 'ownerReferences'],
  ],
  statusKeeps: [['status', 'qosClass'], ['status', 'observedGeneration']],
  prepare(sent, old) {
    const pod = withoutGatedPodFields(sent, old, ['spec']);
    return old ? pod : asNewPod(pod);
  },
  prepareStatus: (pod, old) => withoutGated(pod, old, ...GATED_STATUS),
  gracePeriod,
};
