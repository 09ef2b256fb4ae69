import { amountOf } from '../../decode/quantity.ts';
import { isPodLevel } from '../../pods/pod-resources.ts';
import type { Field } from '../../validation/field.ts';
import type { JsonObject } from '../../value/json.ts';
import { stringAt, valueAt, type Path } from '../../value/path.ts';
import { CLAIM_SIZE } from '../persistent-volume-claim-resize.ts';
import { forbidden, type Admission, type Plugin } from '../plugin.ts';
import { addressesOf, containersOf, fieldOf, podAmountFields, type Amounts } from '../pod-parts.ts';
import { changeIn, hardOf, recorded, usedOf, type Charge } from './ledger.ts';
import { isInScope } from './scopes.ts';
import { cappedBy } from './usage.ts';

/** A quota on any of these admits only containers that say how much they need. */
const MUST_BE_SPECIFIED = ['cpu', 'limits.cpu', 'limits.memory', 'memory', 'requests.cpu', 'requests.memory'];

const isPod = ({ type }: Admission) => type.kind === 'Pod' && type.apiVersion === 'v1';

function refusal(admission: Admission, quota: JsonObject, verb: string, detail: string, addresses: Path[]) {
  const name = stringAt(quota, ['metadata', 'name']) ?? '';
  return forbidden(admission, `${verb} quota: ${name}${detail}`, {
    plugin: 'ResourceQuota',
    guard: { kind: 'ResourceQuota', name },
    addresses,
  });
}

function requireSpecified(admission: Admission, quota: JsonObject, pod: Field): void {
  const budget = pod.at('spec', 'resources');
  if (['requests', 'limits'].some((side) => budget.at(side).keys().some(isPodLevel))) return;
  const hard = hardOf(quota);
  const gaps = MUST_BE_SPECIFIED.filter((name) => hard.has(name)).flatMap((name) => {
    const amountIn = (container: Field) => container.at('resources', ...cappedBy(name));
    const silent = containersOf(pod).filter((container) => !amountIn(container).isSet);
    const names = silent.map((container) => container.at('name').text).toSorted();
    return silent.length > 0
      ? [{ text: `${name} for: ${names.join(',')}`, fields: silent.map(amountIn) }]
      : [];
  });
  if (gaps.length === 0) return;
  const detail = `: must specify ${gaps.map(({ text }) => text).join('; ')}`;
  throw refusal(admission, quota, 'failed', detail, addressesOf(gaps.flatMap(({ fields }) => fields)));
}

/** The fields that decide how much of a resource an object uses. A mere count has none. */
function placesOf(admission: Admission, name: string): Path[] {
  if (name.endsWith('requests.storage')) return [CLAIM_SIZE];
  if (name.endsWith('/persistentvolumeclaims') && name.includes('.')) return [['spec', 'storageClassName']];
  if (name.startsWith('services.')) return [['spec', 'type']];
  if (!isPod(admission)) return [];
  return addressesOf(
    podAmountFields(fieldOf(admission.object), ...cappedBy(name)).filter(({ isSet }) => isSet),
  );
}

function requireRoom(admission: Admission, quota: JsonObject, change: Amounts): void {
  const [hard, used] = [hardOf(quota), usedOf(quota)];
  const exceeded = [...change.keys()].toSorted().filter((name) => {
    const more = amountOf(change.get(name));
    return more > 0n && amountOf(used.get(name)) + more > amountOf(hard.get(name));
  });
  if (exceeded.length === 0) return;
  const list = (amounts: Amounts) => exceeded.map((name) => `${name}=${amounts.get(name) ?? 0}`).join(',');
  const detail = `, requested: ${list(change)}, used: ${list(used)}, limited: ${list(hard)}`;
  const addresses = exceeded.flatMap((name) => placesOf(admission, name));
  throw refusal(admission, quota, 'exceeded', detail, addresses);
}

/** Of the updates to a Pod, only a resize and a first deadline can change what it counts for. */
function weighsPod({ object, old, subresource }: Admission): boolean {
  const hasDeadline = (pod: JsonObject | null) =>
    valueAt(pod, ['spec', 'activeDeadlineSeconds']) !== undefined;
  return !old || subresource === 'resize' || hasDeadline(object) !== hasDeadline(old);
}

/** It also gives back what an update or a delete frees, which in a cluster the quota's controller does. */
export const resourceQuota: Plugin = {
  validate(admission) {
    const { type, object, old, subresource, cluster, namespace } = admission;
    if ((subresource && subresource !== 'resize') || valueAt(old, ['metadata', 'deletionTimestamp'])) return;
    const quotas = cluster.list('ResourceQuota', namespace);
    if (object && isPod(admission) && weighsPod(admission))
      for (const quota of quotas)
        if (isInScope(quota, object)) requireSpecified(admission, quota, fieldOf(object));
    const charges: Charge[] = [
      ...(object ? [{ object, type, count: 1 }] : []),
      ...(old ? [{ object: old, type, count: -1 }] : []),
    ];
    for (const quota of quotas) {
      const change = changeIn(quota, charges);
      requireRoom(admission, quota, change);
      const isDeleted =
        type.kind === 'ResourceQuota' && stringAt(quota, ['metadata', 'name']) === admission.name;
      if (change.size > 0 && !isDeleted) admission.store(recorded(quota, change));
    }
  },
};
