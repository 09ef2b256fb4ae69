import type { Cluster } from '../cluster/cluster.ts';
import type { JsonObject } from '../value/json.ts';
import { CLAIM, type Standing } from './standing.ts';
import { numberAt } from './wanted.ts';
import { nameOf, namespaceOf, type Controller, type Dependent } from './workloads/controller.ts';

/** Which claims a workload's pods still lack. Claims outlive their pods, so some may be there from before. */
export class Claims {
  readonly #claimsOf: (index: number) => Dependent[];
  readonly #workload: JsonObject;
  readonly #standing?: Standing;
  readonly #made = new Set<string>();

  constructor(controller: Controller, workload: JsonObject, standing?: Standing) {
    this.#claimsOf = (index) => controller.claims?.(workload, index) ?? [];
    this.#workload = workload;
    this.#standing = standing;
  }

  noteMade(claim: JsonObject): void {
    this.#made.add(nameOf(claim));
  }

  /** The claims that one pod lacks, and how many pods after it lack as many. */
  lackedBy(index: number, cluster: Cluster): { lacked: Dependent[]; alike: number } {
    const claims = this.#claimsOf(index);
    if (claims.length === 0) return { lacked: [], alike: Infinity };
    const namespace = namespaceOf(this.#workload);
    // A pod that runs has its claims. Where claims are unknown, so may one that Live only asks for.
    const { all = 0, workload: live = {} } = this.#standing ?? {};
    const claimed = cluster.listsAll(CLAIM, namespace)
      ? all
      : Math.max(all, numberAt(live, ['spec', 'replicas']));
    if (index < claimed) return { lacked: [], alike: claimed - index - 1 };

    const listed = new Set(cluster.list(CLAIM, namespace).map(nameOf));
    const exists = ({ object }: Dependent) => listed.has(nameOf(object)) || this.#made.has(nameOf(object));
    const lacked = claims.filter((claim) => !exists(claim));
    if (lacked.length < claims.length) return { lacked, alike: 0 };
    const start = numberAt(this.#workload, ['spec', 'ordinals', 'start']);
    const retained = [...listed]
      .map((name) => Number(name.slice(name.lastIndexOf('-') + 1)) - start)
      .filter((later) => later > index && this.#claimsOf(later).some(exists));
    return { lacked, alike: Math.min(...retained) - index - 1 };
  }
}
