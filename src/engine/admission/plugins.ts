import { groupKindOf } from '../schema/model.ts';
import type { JsonObject } from '../value/json.ts';
import type { Part, PartSource } from '../value/part.ts';
import { objectAt } from '../value/path.ts';
import { namespaceLifecycle } from './namespace-lifecycle.ts';
import { BUILT_IN_PLUGINS, LIMIT_RANGER, POD_SECURITY, RESOURCE_QUOTA } from './parts.ts';
import type { Admission, Plugin } from './plugin.ts';
import { mutatingWebhooks, validatingPolicies, validatingWebhooks } from './policies.ts';
import { taintNodesByCondition } from './taint-nodes-by-condition.ts';

type Condition = (admission: Admission) => boolean;
type Source = (parts: PartSource) => Plugin;

const CLAIM = 'PersistentVolumeClaim';

/** A plug-in that is loaded and run only for a request that meets every condition. */
function only(source: Source, ...conditions: Condition[]): Plugin {
  const pluginFor = (admission: Admission) => {
    for (const holds of conditions) if (!holds(admission)) return undefined;
    return source(admission.cluster.parts);
  };
  return {
    mutate: (admission) => pluginFor(admission)?.mutate?.(admission),
    validate: (admission) => pluginFor(admission)?.validate?.(admission),
  };
}

const part =
  (plugin: Part<Plugin>): Source =>
  (parts) =>
    parts.get(plugin);

const builtIn =
  (name: keyof typeof import('./built-in.ts')): Source =>
  (parts) =>
    parts.get(BUILT_IN_PLUGINS)[name];

function on(...groupKinds: string[]): Condition {
  const kinds = new Set(groupKinds.map((groupKind) => groupKind.split('.')[0]));
  return ({ type }) => kinds.has(type.kind) && groupKinds.includes(groupKindOf(type));
}

const [onNamespace, onPod] = [on('Namespace'), on('Pod', 'PodTemplate')];

const beside =
  (groupKind: string): Condition =>
  ({ cluster, namespace }) =>
    namespace !== '' && cluster.list(groupKind, namespace).length > 0;

const isStock: Condition = ({ cluster }) => cluster.settings.isStock;

const hasSecurityLabels = (namespace: JsonObject | null | undefined): boolean =>
  Object.keys(objectAt(namespace, ['metadata', 'labels']) ?? {}).some((key) =>
    key.startsWith('pod-security.kubernetes.io/'),
  );

const isUnderPodSecurity: Condition = (admission) => {
  const { type, object, cluster, namespace } = admission;
  if (onNamespace(admission)) return hasSecurityLabels(object);
  const holdsPod = type.model.podTemplate !== undefined || onPod(admission);
  return holdsPod && hasSecurityLabels(cluster.get('Namespace', '', namespace));
};

/** In the server's order. All that mutate run first, then validation, and then all that validate. */
export const PLUGINS: readonly Plugin[] = [
  namespaceLifecycle,
  only(part(LIMIT_RANGER), on('Pod', CLAIM), beside('LimitRange')),
  only(builtIn('serviceAccount'), isStock, on('Pod')),
  // The opening example is a Node, and must not wait for the other small plug-ins and the pod's rules.
  only(() => taintNodesByCondition, isStock, on('Node')),
  only(part(POD_SECURITY), isUnderPodSecurity),
  only(builtIn('priority'), on('Pod', 'PriorityClass.scheduling.k8s.io')),
  only(builtIn('defaultTolerationSeconds'), isStock, on('Pod')),
  only(builtIn('defaultStorageClass'), on(CLAIM)),
  only(
    builtIn('storageObjectInUseProtection'),
    isStock,
    on(CLAIM, 'PersistentVolume', 'VolumeAttributesClass.storage.k8s.io'),
  ),
  only(builtIn('persistentVolumeClaimResize'), on(CLAIM)),
  only(builtIn('runtimeClass'), on('Pod')),
  only(builtIn('defaultIngressClass'), on('Ingress.networking.k8s.io')),
  mutatingWebhooks,
  validatingPolicies,
  validatingWebhooks,
  only(part(RESOURCE_QUOTA), beside('ResourceQuota')),
];
