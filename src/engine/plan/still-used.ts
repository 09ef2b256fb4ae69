import type { Finding } from '../explain/finding.ts';
import { code, listOf } from '../explain/wording.ts';
import { groupKindOf } from '../schema/model.ts';
import { appendAt } from '../value/collections.ts';
import { isObject, type Json } from '../value/json.ts';
import { objectAt, stringAt } from '../value/path.ts';
import { podOf } from './pod-template.ts';
import type { Sent } from './types.ts';
import { warningOf } from './warning.ts';

/** By the field of a pod's spec that holds the reference, wherever it stands. */
const REFERRED_KINDS = new Map([
  ['configMap', 'ConfigMap'],
  ['configMapRef', 'ConfigMap'],
  ['configMapKeyRef', 'ConfigMap'],
  ['secret', 'Secret'],
  ['secretRef', 'Secret'],
  ['secretKeyRef', 'Secret'],
  ['persistentVolumeClaim', 'PersistentVolumeClaim'],
]);

/** What a pod cannot start without, each as `kind/name`. */
function referencesIn(value: Json | undefined, key = ''): string[] {
  if (key === 'serviceAccountName' && typeof value === 'string') return [`ServiceAccount/${value}`];
  if (Array.isArray(value)) return value.flatMap((item) => referencesIn(item));
  if (!isObject(value)) return [];
  const kind = REFERRED_KINDS.get(key);
  if (!kind) return Object.entries(value).flatMap(([name, child]) => referencesIn(child, name));
  const name = ['name', 'secretName', 'claimName'].map((field) => stringAt(value, [field])).find(Boolean);
  return name && value['optional'] !== true ? [`${kind}/${name}`] : [];
}

/** Finds a deleted object that the pods of the release still name. */
export function stillUsed(objects: readonly Sent[]): (object: Sent) => Finding<string> | undefined {
  const users = new Map<string, Sent[]>();
  // A Job that has run starts no more pods.
  const workloads = objects.some(({ change }) => change === 'delete')
    ? objects.filter(({ kind, change }) => kind !== 'Job' || change === 'create')
    : [];
  for (const workload of workloads)
    for (const reference of new Set(referencesIn(objectAt(podOf(workload.after), ['spec']))))
      appendAt(users, `${workload.namespace} ${reference}`, workload);
  return (object) => {
    const isDropped = object.change === 'delete' && object.sources.modified === undefined;
    const own = isDropped && users.get(`${object.namespace} ${groupKindOf(object)}/${object.name}`);
    if (!own) return undefined;
    return warningOf('lost')(
      'still-used',
      `It is deleted, and still named by ${listOf(own, ({ kind, name }) => `${kind} ${code(name)}`)}`,
      'Unless something else makes it again, the next pod cannot start. Keep it, or change what names it.',
    );
  };
}
