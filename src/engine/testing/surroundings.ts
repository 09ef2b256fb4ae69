import { createCluster, runTimeline } from '../index.ts';
import { CRD_KIND, groupKindOf } from '../schema/model.ts';

/** A stock cluster that holds these objects, as its server would have stored them. */
export function clusterHolding(objects, { crds = [], complete = true } = {}) {
  const bare = createCluster([...crds, ...objects.filter((object) => groupKindOf(object) === CRD_KIND)]);
  const writes = objects.map((sent) => {
    const steps = [{ action: 'create', manager: 'admin', object: sent }];
    const [{ object, message }] = runTimeline({ cluster: bare, steps });
    if (!object) throw new Error(message);
    const { name, namespace = '' } = object.metadata;
    return { groupKind: groupKindOf(object), namespace, name, object };
  });
  return bare.withSettings({ isStock: true, complete }).with(...writes);
}

const apiVersion = 'admissionregistration.k8s.io/v1';
const CONFIG_MAPS = { apiGroups: [''], apiVersions: ['v1'], resources: ['configmaps'], operations: ['*'] };

/** A policy and its binding. Unless they say otherwise, they deny, and are for ConfigMaps. */
export const boundPolicy = (name, policy, binding = {}) => [
  {
    apiVersion,
    kind: 'ValidatingAdmissionPolicy',
    metadata: { name },
    spec: { matchConstraints: { resourceRules: [CONFIG_MAPS] }, ...policy },
  },
  {
    apiVersion,
    kind: 'ValidatingAdmissionPolicyBinding',
    metadata: { name },
    spec: { policyName: name, validationActions: ['Deny'], ...binding },
  },
];
