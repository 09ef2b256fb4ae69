import type { Charge } from '../admission/resource-quota/ledger.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { ObjectId, Write } from '../cluster/objects.ts';
import { Reads } from '../cluster/reads.ts';
import type { JsonObject } from '../value/json.ts';
import type { Memo } from '../value/collections.ts';
import { stringAt } from '../value/path.ts';
import type { Change, Controllers, PodsOutcome } from './controllers.ts';
import { charged, counted, isControlled, QUOTA, quotaWrites, times } from './quotas.ts';
import { Rollout } from './rollout.ts';
import { standingOf, type Standing } from './standing.ts';
import { isWorkloadKind, WANTED, type WorkloadKind } from './wanted.ts';
import { CONTROLLERS } from './workloads/all.ts';
import { nameOf, namespaceOf } from './workloads/controller.ts';

const keyOf = ({ groupKind, namespace, name }: ObjectId) => `${groupKind} ${namespace}/${name}`;
const uidOf = (object: JsonObject | null) => stringAt(object, ['metadata', 'uid']);

interface Tracked {
  namespace: string;
  rollout: Rollout;
  /** When its pods are made: from now on, only now, or after the release. */
  when: 'always' | 'now' | 'later';
}

const isRefused = ({ pods }: Rollout) => pods.refusal !== undefined;
const progressOf = (rollouts: Rollout[]) => rollouts.reduce((sum, { pods }) => sum + pods.created, 0);

interface Advance {
  rollout: Rollout;
  writes: Write[];
  reads: Reads;
}

/** Takes a new rollout as far as it goes. One that is done never changes, so it holds while all that it read does. */
function advanced(
  begin: () => Rollout,
  cluster: Cluster,
  namespace: string,
  cache: { done?: Advance },
): Advance {
  if (cache.done?.reads.holdIn(cluster)) return cache.done;
  const [rollout, reads] = [begin(), new Reads(cluster)];
  const next = rollout.advance(reads.watch(cluster)).watched(undefined);
  const advance = { rollout, reads, writes: quotaWrites(cluster, next, namespace) };
  cache.done = isRefused(rollout) ? undefined : advance;
  return advance;
}

/** The controllers of workloads and quotas, through one release. */
export class ControllerManager implements Controllers {
  readonly #first: Cluster;
  /** In the cluster, or in the release. */
  readonly #hasQuotas: boolean;
  #latest: Cluster;
  readonly #standing = new Map<string, Standing>();
  readonly #tracked = new Map<Change, Tracked>();
  /** What the workloads that the release deleted had made, by namespace. */
  readonly #removed: [namespace: string, Charge[]][] = [];

  constructor(first: Cluster, hasQuotas: boolean) {
    this.#hasQuotas = hasQuotas;
    this.#first = this.#latest = first;
  }

  start(): Write[] {
    this.#latest = this.#first
      .list(QUOTA)
      .reduce((cluster, quota) => this.#counted(cluster, quota), this.#first);
    return quotaWrites(this.#first, this.#latest);
  }

  follow(stored: Cluster, change: Change, memo: Memo): Write[] {
    const { groupKind, namespace, name, after } = change;
    if (groupKind === QUOTA && after) {
      // The request knew the quota as Live has it, without what the release has used so far.
      const status = this.#latest.get(QUOTA, namespace, name)?.['status'] ?? {};
      const object = { ...after, status };
      this.#latest = this.#counted(stored.with({ groupKind, namespace, name, object }), object);
    } else
      this.#latest = isWorkloadKind(groupKind)
        ? this.#followWorkload(stored, groupKind, change, memo)
        : stored;
    return quotaWrites(stored, this.#latest, namespace);
  }

  #followWorkload(stored: Cluster, groupKind: WorkloadKind, change: Change, memo: Memo): Cluster {
    const { namespace, before, after, isAwaited } = change;
    const controller = CONTROLLERS[groupKind];
    let cluster = stored;
    let standing = before ? this.#standingOf(groupKind, before) : undefined;
    if (standing && uidOf(before) !== uidOf(after)) {
      const freed = times(standing.dependents(), -1);
      this.#removed.push([namespace, freed]);
      [cluster, standing] = [charged(cluster, namespace, freed), undefined];
    }
    if (!after || isControlled(after)) return cluster;
    const begin = () => new Rollout(cluster, controller, after, standing);
    if (controller.isDeferred) {
      this.#tracked.set(change, { namespace, rollout: begin(), when: 'later' });
      return cluster;
    }
    const { isStock, complete, version } = cluster.settings;
    // The pods that are running have the defaults of the cluster as it was.
    const inputs = [
      before,
      after,
      JSON.stringify([isStock, complete, version, this.#hasQuotas]),
      ...this.#first.list('LimitRange', namespace),
    ];
    const { rollout, writes } = advanced(
      begin,
      cluster,
      namespace,
      memo.recall('rollout', inputs, () => ({}), 1),
    );
    this.#tracked.set(change, { namespace, rollout, when: isAwaited ? 'now' : 'always' });
    return isAwaited || writes.length === 0 ? cluster : cluster.with(...writes);
  }

  finish(last: Cluster): Map<Change, PodsOutcome> {
    const rollouts = (time: Tracked['when']) =>
      [...this.#tracked.values()].filter(({ when }) => when === time).map(({ rollout }) => rollout);
    let cluster = last;
    // A rollout that goes on may free the room that an earlier one waits for.
    for (let waiting = rollouts('always').filter(isRefused); waiting.length > 0;) {
      const before = progressOf(waiting);
      for (const rollout of waiting) cluster = rollout.advance(cluster);
      waiting = progressOf(waiting) > before ? waiting.filter(isRefused) : [];
    }
    for (const rollout of rollouts('later')) rollout.advance(cluster);
    const outcomeOf = ({ pods, unchecked }: Rollout) => ({ pods, unchecked });
    return new Map([...this.#tracked].map(([change, { rollout }]) => [change, outcomeOf(rollout)]));
  }

  #standingOf(groupKind: WorkloadKind, workload: JsonObject): Standing {
    const namespace = namespaceOf(workload);
    const key = keyOf({ groupKind, namespace, name: nameOf(workload) });
    const standing =
      this.#standing.get(key) ?? standingOf(this.#first, CONTROLLERS[groupKind], workload, this.#hasQuotas);
    this.#standing.set(key, standing);
    return standing;
  }

  #counted(cluster: Cluster, quota: JsonObject): Cluster {
    return counted(cluster, quota, (namespace) => [
      ...(Object.keys(WANTED) as WorkloadKind[]).flatMap((groupKind) =>
        this.#first
          .list(groupKind, namespace)
          .filter((workload) => !isControlled(workload))
          .map((workload) => this.#standingOf(groupKind, workload))
          .flatMap((standing) => [...standing.dependents(), ...standing.claims()]),
      ),
      ...this.#removed.flatMap(([where, charges]) => (where === namespace ? charges : [])),
      ...[...this.#tracked.values()].flatMap((one) =>
        one.namespace === namespace && one.when === 'always' ? one.rollout.charges : [],
      ),
    ]);
  }
}
