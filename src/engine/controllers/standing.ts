import type { Charge } from '../admission/resource-quota/ledger.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { JsonObject } from '../value/json.ts';
import { create, typeOf } from './create.ts';
import { nameOf, namespaceOf, type Controller, type Dependent } from './workloads/controller.ts';

export const CLAIM = 'PersistentVolumeClaim';

/** What a workload in Live has made already. */
export interface Standing {
  workload: JsonObject;
  /** Its pods, and those of them that have its template. Without a `status`, it has all that it wants. */
  all: number;
  updated: number;
  /** One of those pods, as its controller sends it. */
  sent(): Dependent;
  /** The same, with what admission added. */
  pod(): Charge;
  /** Its pods and their owner, which go when it does. */
  dependents(): Charge[];
  /** Its claims, but for those that the cluster lists. */
  claims(): Charge[];
}

/** Only a quota asks what admission added to a pod that is running. */
export function standingOf(
  cluster: Cluster,
  controller: Controller,
  workload: JsonObject,
  hasQuotas: boolean,
): Standing {
  const wanted = controller.wanted(workload);
  const { all, updated } = controller.observed(workload) ?? { all: wanted, updated: wanted };
  const namespace = namespaceOf(workload);
  const owner = controller.owner?.(workload).object;
  const admitted = (dependent: Dependent, count: number): Charge => {
    const { object, type } = hasQuotas
      ? create(cluster, dependent)
      : { ...dependent, type: typeOf(cluster, dependent.object) };
    return { object, type, count };
  };
  let made: Charge | undefined;
  const sent = () => controller.pod(workload, 0, owner ?? workload);
  const pod = () => (made ??= admitted(sent(), 1));
  return {
    workload,
    all,
    updated,
    sent,
    pod,
    dependents: () => [
      { ...pod(), count: all },
      ...(owner && !controller.isDeferred ? [{ object: owner, type: typeOf(cluster, owner), count: 1 }] : []),
    ],
    claims: () =>
      (controller.claims?.(workload, 0) ?? [])
        .filter(({ object }) => !cluster.get(CLAIM, namespace, nameOf(object)))
        .map((claim) => admitted(claim, all)),
  };
}
