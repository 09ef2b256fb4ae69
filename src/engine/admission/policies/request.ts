import { groupKindOf, groupOf } from '../../schema/model.ts';
import type { JsonObject } from '../../value/json.ts';
import { objectAt, valueAt } from '../../value/path.ts';
import type { Admission } from '../plugin.ts';

export const NAME_LABEL = 'kubernetes.io/metadata.name';
const SCALE_METADATA = ['name', 'namespace', 'uid', 'resourceVersion', 'creationTimestamp'];

export const versionOf = (apiVersion: string): string => apiVersion.slice(apiVersion.indexOf('/') + 1);

export const isNamespace = ({ type }: Admission): boolean => groupKindOf(type) === 'Namespace';

/** The Namespace that the request goes into, or is about. Nothing if it is unknown. */
export function namespaceOf(admission: Admission): JsonObject | undefined {
  if (isNamespace(admission)) return admission.object ?? admission.old ?? undefined;
  const { cluster, namespace: name } = admission;
  const found = cluster.get('Namespace', '', name);
  // Only one that the server makes itself gets this far without being listed.
  return found === null ? { metadata: { name, labels: { [NAME_LABEL]: name } } } : found;
}

function asScale(object: JsonObject, { type }: Admission): JsonObject {
  const metadata = Object.entries(objectAt(object, ['metadata']) ?? {});
  const count = (path = '') => valueAt(object, path.split('.')) ?? 0;
  const replicas = count(type.scale?.specReplicas);
  return {
    apiVersion: 'autoscaling/v1',
    kind: 'Scale',
    metadata: Object.fromEntries(metadata.filter(([key]) => SCALE_METADATA.includes(key))),
    spec: replicas ? { replicas } : {},
    status: { replicas: count(type.scale?.statusReplicas) },
  };
}

/** The object and the old one as a guard is shown them, in the version that it asks for. */
export function objectsOf(
  admission: Admission,
  apiVersion = admission.type.apiVersion,
): (JsonObject | null)[] {
  const { type, subresource } = admission;
  return [admission.object, admission.old].map((object) => {
    if (object && subresource === 'scale') return asScale(object, admission);
    if (!object || apiVersion === type.apiVersion) return object;
    return { ...(type.model.convert?.(object, apiVersion) ?? object), apiVersion };
  });
}

/** What can be known of the variable `request`. */
export function describeRequest(admission: Admission, apiVersion: string): JsonObject {
  const { type, subresource, name, operation, dryRun } = admission;
  const inVersion = (of: string) => ({ group: groupOf(of), version: versionOf(of) });
  const kindIn = (of: string) =>
    subresource === 'scale'
      ? { ...inVersion('autoscaling/v1'), kind: 'Scale' }
      : { ...inVersion(of), kind: type.kind };
  const namespace = isNamespace(admission) ? name : admission.namespace;
  return {
    kind: kindIn(apiVersion),
    resource: { ...inVersion(apiVersion), resource: type.plural },
    requestKind: kindIn(type.apiVersion),
    requestResource: { ...inVersion(type.apiVersion), resource: type.plural },
    ...(subresource && { subResource: subresource, requestSubResource: subresource }),
    ...(name && { name }),
    ...(namespace && { namespace }),
    operation,
    dryRun,
  };
}
