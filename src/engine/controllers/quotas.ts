import { changeIn, hardOf, recorded, usedOf, type Charge } from '../admission/resource-quota/ledger.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Write } from '../cluster/objects.ts';
import { amountOf } from '../decode/quantity.ts';
import { groupKindOf, kindOf } from '../schema/model.ts';
import type { JsonObject } from '../value/json.ts';
import { listAt, valueAt } from '../value/path.ts';
import { typeOf } from './create.ts';
import { isWorkloadKind } from './wanted.ts';
import { nameOf, namespaceOf } from './workloads/controller.ts';

export const QUOTA = 'ResourceQuota';

/** Controllers put these in every namespace. */
const ALWAYS_THERE = { ServiceAccount: 'default', ConfigMap: 'kube-root-ca.crt' };

export const times = (charges: readonly Charge[], factor: number): Charge[] =>
  charges.map((charge) => ({ ...charge, count: charge.count * factor }));

export const charged = (cluster: Cluster, namespace: string, charges: readonly Charge[]): Cluster =>
  cluster.with(...cluster.list(QUOTA, namespace).map((quota) => recorded(quota, changeIn(quota, charges))));

/** The quotas that differ in the later state. With no namespace, those of all. */
export function quotaWrites(earlier: Cluster, later: Cluster, namespace = ''): Write[] {
  if (earlier === later) return [];
  const same = new Set(earlier.list(QUOTA, namespace));
  return later
    .list(QUOTA, namespace)
    .filter((object) => !same.has(object))
    .map((object) => ({ groupKind: QUOTA, namespace: namespaceOf(object), name: nameOf(object), object }));
}

/** How many times over the quotas have room for these charges. */
export function roomFor(cluster: Cluster, namespace: string, charges: readonly Charge[]): number {
  const rooms = cluster.list(QUOTA, namespace).flatMap((quota) => {
    const [hard, used] = [hardOf(quota), usedOf(quota)];
    return [...changeIn(quota, charges)]
      .filter(([, amount]) => amountOf(amount) > 0n)
      .map(([name, amount]) =>
        Number((amountOf(hard.get(name)) - amountOf(used.get(name))) / amountOf(amount)),
      );
  });
  return Math.max(0, Math.min(...rooms));
}

/** What a workload has made is counted with that workload. */
export const isControlled = (object: JsonObject): boolean =>
  listAt(object, ['metadata', 'ownerReferences']).some((owner) => {
    const kind = kindOf(owner);
    return kind && valueAt(owner, ['controller']) === true && isWorkloadKind(groupKindOf(kind));
  });

function storedIn(cluster: Cluster, namespace: string): Charge[] {
  const unlisted = Object.entries(ALWAYS_THERE)
    .filter(([kind, name]) => !cluster.get(kind, namespace, name))
    .map(([kind]) => ({ apiVersion: 'v1', kind }));
  return [...cluster.groupKinds.flatMap((groupKind) => cluster.list(groupKind, namespace)), ...unlisted]
    .filter((object) => !isControlled(object))
    .map((object) => ({ object, type: typeOf(cluster, object), count: 1 }));
}

/**
 * The cluster once the quota's controller has counted what its `status` leaves out. Only what is known is counted,
 * so the use is never too high. `made` gives what the workloads of a namespace have made.
 */
export function counted(cluster: Cluster, quota: JsonObject, made: (namespace: string) => Charge[]): Cluster {
  const used = usedOf(quota);
  const missing = [...hardOf(quota).keys()].filter((name) => !used.has(name));
  if (missing.length === 0) return cluster;
  const namespace = namespaceOf(quota);
  const use = changeIn(quota, [...storedIn(cluster, namespace), ...made(namespace)]);
  return cluster.with(recorded(quota, new Map(missing.map((name) => [name, use.get(name) ?? '0']))));
}
