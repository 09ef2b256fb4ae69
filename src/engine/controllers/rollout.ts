import type { Charge } from '../admission/resource-quota/ledger.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { jsonEqual, type JsonObject } from '../value/json.ts';
import { valueAt, withValueAt } from '../value/path.ts';
import type { Unchecked } from '../value/trace.ts';
import { Claims } from './claims.ts';
import { create, type Creation } from './create.ts';
import { saysQuotaIsFull, type Failure, type Pods } from './pods.ts';
import { charged, roomFor, times } from './quotas.ts';
import type { Standing } from './standing.ts';
import { namespaceOf, TEMPLATE, type Controller, type Dependent } from './workloads/controller.ts';

const NO_CLAIMS = { lacked: [], alike: Infinity };

const exceedsQuota = ({ message, refusal }: Failure) =>
  refusal.plugin === 'ResourceQuota' && saysQuotaIsFull(message);

/**
 * One workload's way from the pods that it has to those that it wants. Each pod that is admitted is taken to become ready.
 * Pods are alike, so one is admitted for each stretch of like steps, and the quota's arithmetic does the rest.
 */
export class Rollout {
  /** What it has made and removed so far. */
  readonly charges: Charge[] = [];
  readonly #unchecked = new Map<string, Unchecked>();
  readonly #controller: Controller;
  readonly #workload: JsonObject;
  readonly #namespace: string;
  readonly #standing?: Standing;
  readonly #wanted: number;
  readonly #maxUnavailable: number;
  /** The pods that stay as they are, and those that are yet to be replaced. */
  #current: number;
  #outdated: number;
  /** The change in the number of old pods with which it begins. */
  #resize: number;
  /** The index of a pod that was refused, which is the next to be tried. */
  #vacant?: number;
  readonly #partition: number;
  readonly #claims: Claims;
  #owner: JsonObject | undefined;
  #cluster: Cluster;
  #failure?: Failure;
  #fitsAlone = false;
  /** The template changes, and nothing replaces the pods. */
  readonly #keepsOldPods: boolean;
  #replacement?: Failure;

  constructor(cluster: Cluster, controller: Controller, stored: JsonObject, standing?: Standing) {
    // A paused Deployment is still scaled, but with the template that it had.
    const isPaused = valueAt(stored, ['spec', 'paused']) === true;
    const before = valueAt(standing?.workload, TEMPLATE);
    const workload = isPaused && before ? withValueAt(stored, TEMPLATE, before) : stored;
    const isSame =
      standing !== undefined && !controller.isDeferred && jsonEqual(before, valueAt(workload, TEMPLATE));
    const strategy = isPaused ? undefined : controller.strategy?.(workload);
    const { all = 0, updated = 0 } = standing ?? {};
    this.#cluster = cluster;
    this.#controller = controller;
    this.#workload = workload;
    this.#namespace = namespaceOf(workload);
    this.#standing = standing;
    this.#claims = new Claims(controller, workload, standing);
    this.#wanted = isPaused && !standing ? 0 : controller.wanted(workload);
    this.#maxUnavailable = strategy?.maxUnavailable ?? 0;
    this.#partition = strategy?.partition ?? 0;
    const staying = strategy ? this.#partition + (isSame ? updated : 0) : all;
    this.#current = Math.min(staying, all, this.#wanted);
    this.#outdated = Math.min(all - Math.min(staying, all), this.#wanted);
    this.#keepsOldPods = !strategy && !isSame && !controller.isDeferred && this.#current > 0;
    const surplus = all - this.#current - this.#outdated;
    const hadPods = standing !== undefined && controller.wanted(standing.workload) > 0;
    const growsFirst = controller.scalesFirst && strategy && hadPods && !isSame;
    this.#resize = -surplus || (growsFirst ? Math.max(0, this.#wanted - this.#maxUnavailable - all) : 0);
    if (isSame || isPaused) this.#owner = controller.owner?.(workload).object;
  }

  get unchecked(): Unchecked[] {
    return [...this.#unchecked.values()];
  }

  get pods(): Pods {
    const pods = {
      wanted: this.#wanted,
      created: this.#current,
      ...(this.#failure ?? (this.#replacement && { replacement: this.#replacement })),
    };
    return this.#failure && this.#outdated > 0
      ? { ...pods, rollout: { outdated: this.#outdated, fitsAlone: this.#fitsAlone } }
      : pods;
  }

  /** Goes as far as this cluster lets it, and gives the cluster that follows. A controller tries again, and so may the caller. */
  advance(cluster: Cluster): Cluster {
    this.#cluster = cluster;
    this.#failure = undefined;
    if (this.#resize > 0) this.#addOldPods(this.#resize);
    else this.#charge(this.#oldPods(this.#resize));
    this.#resize = 0;
    const owner = this.#ensureOwner();
    while (owner && !this.#failure && this.#current < this.#wanted) this.#makeLikePods(owner);
    if (!this.#failure) {
      this.#charge(this.#oldPods(-this.#outdated));
      this.#outdated = 0;
    }
    if (owner && this.#keepsOldPods) this.#replacement = this.#tryReplacing(owner);
    return this.#cluster;
  }

  #tryReplacing(owner: JsonObject): Failure | undefined {
    const dependent = this.#controller.pod(this.#workload, 0, owner);
    return create(charged(this.#cluster, this.#namespace, this.#oldPods(-1, dependent)), dependent).failure;
  }

  #charge(charges: Charge[]): void {
    if (charges.length === 0) return;
    this.charges.push(...charges);
    this.#cluster = charged(this.#cluster, this.#namespace, charges);
  }

  /** In the midst of an earlier rollout, Live does not show what the old pods use. They are taken to be like `next`. */
  #oldPods(count: number, next?: Dependent): Charge[] {
    const standing = this.#standing;
    if (!standing || count === 0) return [];
    if (!next || standing.updated >= standing.all) return [{ ...standing.pod(), count }];
    const { object, type } = create(this.#cluster, next);
    return [{ object, type, count }];
  }

  #addOldPods(most: number): void {
    const pod = this.#standing && { ...create(this.#cluster, this.#standing.sent()), count: 1 };
    if (!pod || pod.failure) return;
    const count = Math.min(most, roomFor(this.#cluster, this.#namespace, [pod]));
    this.#charge(times([pod], count));
    this.#outdated += count;
  }

  #create(dependent: Dependent): Creation & Charge {
    const creation = { ...create(this.#cluster, dependent), count: 1 };
    for (const gap of creation.unchecked) this.#unchecked.set(gap.reason, gap);
    if (creation.failure) this.#failure ??= this.#withCountBlamed(creation.failure);
    else this.#charge([creation]);
    return creation;
  }

  /** Where some pods fit a quota, or it caps only their number, asking for fewer is a cure. */
  #withCountBlamed(failure: Failure): Failure {
    const { message, refusal } = failure;
    const { addresses = [], kind } = refusal;
    const { wantedAt } = this.#controller;
    const isTooMany =
      exceedsQuota(failure) && (this.#current > 0 || (addresses.length === 0 && kind === 'Pod'));
    return wantedAt && isTooMany
      ? { message, refusal: { ...refusal, addresses: [...addresses, wantedAt] } }
      : failure;
  }

  #ensureOwner(): JsonObject | undefined {
    if (!this.#controller.owner) return this.#workload;
    if (this.#owner || (this.#controller.isDeferred && this.#wanted === 0)) return this.#owner;
    const { object, failure } = this.#create(this.#controller.owner(this.#workload));
    if (!failure) this.#owner = object;
    return this.#owner;
  }

  /** Makes one pod, in the place of an old one if the strategy lets that go, and then all that follow in the same way. */
  #makeLikePods(owner: JsonObject): void {
    const mustStay = Math.max(0, this.#wanted - this.#maxUnavailable - this.#current);
    const going = Math.max(0, this.#outdated - mustStay);
    this.#outdated -= going;
    const index = this.#vacant ?? this.#outdated + (going > 0 ? this.#partition : this.#current);
    // A pod below the partition has the earlier template, even if it is made anew.
    const earlier = index < this.#partition ? this.#standing?.workload : undefined;
    const dependent = this.#controller.pod(earlier ?? this.#workload, index, owner);
    const freed = this.#oldPods(-going, dependent);
    this.#charge(freed);
    const { lacked, alike } = going > 0 ? NO_CLAIMS : this.#claims.lackedBy(index, this.#cluster);
    const claims = lacked.map((claim) => this.#create(claim));
    for (const { object, failure } of claims) if (!failure) this.#claims.noteMade(object);
    const pod = this.#failure ? undefined : this.#create(dependent);
    const wasVacant = this.#vacant !== undefined;
    this.#vacant = this.#failure && index;
    this.#fitsAlone = pod !== undefined && this.#wouldFitAlone(pod, dependent);
    if (!pod || pod.failure) return;
    this.#current++;

    const step = [...freed, ...claims, pod];
    const untilOldPodsGo = this.#outdated > 0 ? mustStay - this.#outdated : Infinity;
    const repeats = Math.min(
      going > 1 || wasVacant ? 0 : going === 1 ? this.#outdated : untilOldPodsGo,
      alike,
      earlier ? this.#partition - index - 1 : Infinity,
      this.#wanted - this.#current,
      roomFor(this.#cluster, this.#namespace, step),
    );
    this.#charge(times(step, repeats));
    this.#current += repeats;
    this.#outdated -= going * repeats;
  }

  #wouldFitAlone(pod: Creation & Charge, dependent: Dependent): boolean {
    if (this.#outdated === 0 || !pod.failure || !exceedsQuota(pod.failure)) return false;
    const alone = charged(this.#cluster, this.#namespace, this.#oldPods(-this.#outdated, dependent));
    return roomFor(alone, this.#namespace, [pod]) >= this.#wanted - this.#current;
  }
}
