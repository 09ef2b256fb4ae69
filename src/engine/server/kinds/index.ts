import type { ResourceType } from '../../schema/model.ts';
import type { Cursor } from '../../value/cursor.ts';
import { jsonEqual, type JsonObject } from '../../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, withValueAt, type Path } from '../../value/path.ts';
import { sameQuantity } from '../decode/quantity.ts';
import { structsIn } from '../defaults/fill.ts';
import { TEMPLATE_GENERATION } from '../defaults/workloads.ts';
import { prepareService } from './services.ts';

/** What sets one kind's storage apart from the rest. */
export interface KindRules {
  /** A change in any of these raises `generation`. A kind with none has no generation. */
  generationFollows?: Path[];
  /** What a write to `status` can neither change nor own, beside `spec`. */
  statusIgnores?: Path[];
  /** A write to `status` that leaves one of these out keeps the stored value. */
  statusKeeps?: Path[];
  /** A create may bring its own status. */
  createsStatus?: boolean;
  /** An update of a missing object creates it. */
  createsOnUpdate?: boolean;
  /** Runs on the main resource after ownership is settled, so nobody owns what it adds. */
  prepare?: (object: JsonObject, old: JsonObject | undefined, at?: Cursor) => JsonObject;
}

const SPEC = [['spec']];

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

function prepareJob(job: JsonObject, old: JsonObject | undefined, at?: Cursor): JsonObject {
  if (old || valueAt(job, ['spec', 'manualSelector'])) return job;
  const [name = '', uid = ''] = [stringAt(job, ['metadata', 'name']), stringAt(job, ['metadata', 'uid'])];
  const path = ['spec', 'template', 'metadata', 'labels'];
  const own = objectAt(job, path);
  const labels = {
    'batch.kubernetes.io/controller-uid': uid,
    'batch.kubernetes.io/job-name': name,
    'controller-uid': uid,
    'job-name': name,
    ...own,
  };
  at?.into('spec').into('selector').report('allocate');
  const selected = withValueAt(
    withValueAt(job, path, labels),
    ['spec', 'selector', 'matchLabels', 'batch.kubernetes.io/controller-uid'],
    uid,
  );
  // A Job without labels was given its template's very map, and so gets these too.
  const jobLabels = objectAt(job, ['metadata', 'labels']);
  return !jobLabels || jobLabels === own ? withValueAt(selected, ['metadata', 'labels'], labels) : selected;
}

function prepareDaemonSet(set: JsonObject, old: JsonObject | undefined): JsonObject {
  const path = ['metadata', 'annotations', TEMPLATE_GENERATION];
  const templateChanged = !jsonEqual(valueAt(set, ['spec', 'template']), valueAt(old, ['spec', 'template']));
  const generation = old
    ? (Number(stringAt(old, path)) || 0) + Number(templateChanged)
    : Math.max(1, Number(stringAt(set, path)) || 0);
  return withValueAt(set, path, String(generation));
}

const RULES: Record<string, KindRules | undefined> = {
  Deployment: {
    generationFollows: [['spec'], ['metadata', 'annotations']],
    statusIgnores: [['metadata', 'labels']],
  },
  DaemonSet: { generationFollows: SPEC, prepare: prepareDaemonSet },
  Job: { generationFollows: SPEC, prepare: prepareJob },
  Pod: {
    generationFollows: SPEC,
    statusIgnores: [
      ['metadata', 'deletionTimestamp'],
      ['metadata', 'ownerReferences'],
    ],
    statusKeeps: [['status', 'qosClass']],
    prepare: (pod, old) => (old ? pod : { ...pod, status: { phase: 'Pending', qosClass: qosClass(pod) } }),
  },
  Node: { createsStatus: true },
  Service: { createsOnUpdate: true, prepare: prepareService },
  ServiceAccount: {
    prepare: (account) =>
      account['secrets']
        ? {
            ...account,
            secrets: structsIn(account['secrets']).map(({ name }): JsonObject => (name ? { name } : {})),
          }
        : account,
  },
};
for (const kind of [
  'Role',
  'ClusterRole',
  'RoleBinding',
  'ClusterRoleBinding',
  'Endpoints',
  'Lease',
  'LimitRange',
])
  RULES[kind] = { createsOnUpdate: true };
const PLAINLY_COUNTED =
  'ReplicaSet StatefulSet CronJob Ingress IngressClass NetworkPolicy PodDisruptionBudget ReplicationController CustomResourceDefinition FlowSchema PriorityLevelConfiguration ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding';
for (const kind of PLAINLY_COUNTED.split(' ')) RULES[kind] = { generationFollows: SPEC };

const CUSTOM: KindRules = { generationFollows: [[]] };

export const rulesFor = ({ origin, kind }: ResourceType): KindRules =>
  origin === 'built-in' ? (RULES[kind] ?? {}) : CUSTOM;
