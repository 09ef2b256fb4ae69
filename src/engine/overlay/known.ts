// kustomize carries the OpenAPI of Kubernetes 1.21. Whatever came later is a custom resource to it.
import { builtInSchema, builtInType } from '../schema/built-in.ts';
import { strategicKeys } from '../schema/merging.ts';
import type { KindName, Schema } from '../schema/model.ts';

const LATER_VERSIONS = new Set(['autoscaling/v2', 'flowcontrol.apiserver.k8s.io/v1', 'resource.k8s.io/v1']);
const LATER_KINDS = new Set([
  'CSIStorageCapacity',
  'IPAddress',
  'SelfSubjectReview',
  'ServiceCIDR',
  'ValidatingAdmissionPolicy',
  'ValidatingAdmissionPolicyBinding',
  'VolumeAttributesClass',
]);
const LATER_LISTS = new Set([
  'ContainerStatus.allocatedResourcesStatus',
  'ContainerStatus.volumeMounts',
  'EphemeralContainer.ports',
  'JSONSchemaProps.x-kubernetes-validations',
  'MutatingWebhook.matchConditions',
  'PodSpec.resourceClaims',
  'PodSpec.schedulingGates',
  'PodStatus.hostIPs',
  'PodStatus.resourceClaimStatuses',
  'ValidatingWebhook.matchConditions',
]);
/** Versions that servers have since dropped, and the one that has the same lists. */
const SUCCESSORS = new Map([
  ['admissionregistration.k8s.io/v1beta1', 'admissionregistration.k8s.io/v1'],
  ['autoscaling/v2beta1', 'autoscaling/v1'],
  ['autoscaling/v2beta2', 'autoscaling/v1'],
  ['batch/v1beta1', 'batch/v1'],
  ['networking.k8s.io/v1beta1', 'networking.k8s.io/v1'],
  ['policy/v1beta1', 'policy/v1'],
  ['rbac.authorization.k8s.io/v1beta1', 'rbac.authorization.k8s.io/v1'],
]);

const isLater = ({ apiVersion, kind }: KindName) => LATER_VERSIONS.has(apiVersion) || LATER_KINDS.has(kind);
const served = (apiVersion: string) => SUCCESSORS.get(apiVersion) ?? apiVersion;

export const knownSchema = (name: KindName): Schema | undefined =>
  isLater(name) ? undefined : builtInSchema(served(name.apiVersion), name.kind);

export const isKnownClusterScoped = (name: KindName): boolean =>
  !isLater(name) && builtInType(served(name.apiVersion), name.kind)?.namespaced === false;

export const knownField = (parent: Schema | undefined, name: string): Schema | undefined =>
  parent && !LATER_LISTS.has(`${parent.goName}.${name}`) ? parent.properties?.get(name) : undefined;

/** A list merges where strategic merge would, but by all of apply's keys. No keys make it a set. */
export function mergeKeysOf(list: Schema | undefined): readonly string[] | undefined {
  const keys = strategicKeys(list);
  return keys && (list?.listMapKeys ?? keys);
}
