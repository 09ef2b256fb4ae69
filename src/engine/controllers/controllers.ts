import type { Cluster } from '../cluster/cluster.ts';
import type { ObjectId, Write } from '../cluster/objects.ts';
import type { JsonObject } from '../value/json.ts';
import type { Memo } from '../value/collections.ts';
import type { Part } from '../value/part.ts';
import type { Unchecked } from '../value/trace.ts';
import type { Pods } from './pods.ts';
import { isWorkloadKind, WANTED } from './wanted.ts';

/** What a release did to one object, if it was not refused. */
export interface Change extends ObjectId {
  before: JsonObject | null;
  after: JsonObject | null;
  /** The sender waits for it to run to its end, as for a hook. So nothing later helps its pods, and they take no room from then on. */
  isAwaited?: boolean;
}

export interface PodsOutcome {
  pods: Pods;
  unchecked: Unchecked[];
}

/** What a cluster's controllers do while a release is sent. */
export interface Controllers {
  /** What they write before it starts. */
  start(): Write[];
  /** What they write for a change that the cluster has stored. The memo is that object's. */
  follow(cluster: Cluster, change: Change, memo: Memo): Write[];
  /** They try again whatever was refused, since a later object may be what it lacked. */
  finish(cluster: Cluster): Map<Change, PodsOutcome>;
}

export const CONTROLLER_MANAGER: Part<new (first: Cluster, hasQuotas: boolean) => Controllers> = {
  load: async () => (await import('./manager.ts')).ControllerManager,
};

/** With one of these in play, a pod may be refused. A StatefulSet is one, as its name may be too long for its pods' labels. */
const DOUBTFUL_KINDS = new Set([
  'Namespace',
  'LimitRange',
  'ResourceQuota',
  'ServiceAccount',
  'PriorityClass.scheduling.k8s.io',
  'RuntimeClass.node.k8s.io',
  'ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io',
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io',
  'MutatingWebhookConfiguration.admissionregistration.k8s.io',
  'StatefulSet.apps',
]);

/** Where nothing can refuse a pod, they need only be counted. A bare server has no controllers. */
function counting(first: Cluster): Controllers {
  const outcomes = new Map<Change, PodsOutcome>();
  return {
    start: () => [],
    follow(_, change) {
      const { groupKind, after } = change;
      if (after && first.settings.isStock && isWorkloadKind(groupKind)) {
        const wanted = WANTED[groupKind](after);
        outcomes.set(change, { pods: { wanted, created: wanted }, unchecked: [] });
      }
      return [];
    },
    finish: () => outcomes,
  };
}

/** For a release of objects of these kinds. */
export function controllersFor(first: Cluster, groupKinds: readonly string[]): Controllers {
  const inPlay = [...groupKinds, ...first.groupKinds];
  const hasQuotas = inPlay.includes('ResourceQuota');
  const isNeeded =
    hasQuotas ||
    (groupKinds.some(isWorkloadKind) &&
      (first.settings.complete !== false || inPlay.some((groupKind) => DOUBTFUL_KINDS.has(groupKind))));
  return isNeeded ? new (first.parts.get(CONTROLLER_MANAGER))(first, hasQuotas) : counting(first);
}
