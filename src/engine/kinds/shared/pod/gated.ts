const inContainers = (path: string) => CONTAINER_LISTS.map((list) => `${list}.*.${path}`);

/** The fields of a pod's spec whose features are off by default. */
const GATED = [
  'hostnameOverride',
  'volumes.*.image',
  'volumes.*.projected.sources.*.clusterTrustBundle',
  'volumes.*.projected.sources.*.podCertificate',
  ...inContainers('lifecycle.stopSignal'),
  ...inContainers('restartPolicyRules'),
  ...inContainers('env.*.valueFrom.fileKeyRef'),
];

export const withoutGatedPodFields = (object: JsonObject, old: JsonObject | undefined, spec: Path): JsonObject =>
  withoutGated(object, old, ...GATED.map((path) => [...spec, path].join('.')));
