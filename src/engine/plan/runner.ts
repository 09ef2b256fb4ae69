import type { Cluster } from '../cluster/cluster.ts';
import type { Write } from '../cluster/objects.ts';
import type { Change, Controllers } from '../controllers/controllers.ts';
import type { Finding } from '../explain/finding.ts';
import type { Remark } from '../senders/connection.ts';
import type { Member, Runner, Tried } from '../senders/tools/tool.ts';
import { given } from '../server/hold.ts';
import { isObject, jsonEqual } from '../value/json.ts';
import type { Memo } from '../value/collections.ts';
import { changeOf, leftAlone } from './outcome.ts';
import type { Pair } from './pairing.ts';
import { recallOutcome } from './recall.ts';
import { idOfPair } from './start.ts';
import { play, type Turn } from './turn.ts';
import type { Outcome } from './types.ts';

/** Takes a cluster from state to state, as a sender goes through a release. */
export class ReleaseRunner implements Runner {
  /** In the order of sending. */
  readonly #outcomes = new Map<Pair, Outcome>();
  readonly #changes = new Map<Pair, Change>();
  readonly #controllers: Controllers;
  #cluster: Cluster;
  readonly #turnOf: (pair: Pair) => Turn;
  /** Stands for all that the turns share, in the keys of the cache. */
  readonly #settings: string;
  readonly #refusals = new Map<Pair, Outcome>();
  #whyStopped?: string;
  /** Hooks that are to be deleted, and that later hooks may still use. */
  readonly #finishedHooks: Write[] = [];

  constructor(cluster: Cluster, controllers: Controllers, turnOf: (pair: Pair) => Turn, settings: string) {
    this.#cluster = cluster;
    this.#controllers = controllers;
    this.#turnOf = turnOf;
    this.#settings = settings;
  }

  send(member: Member): { isRefused: boolean; existed: boolean } {
    const pair = member as Pair;
    const outcome =
      this.#refusals.get(pair) ??
      (this.#whyStopped ? this.#holdBack(pair, this.#whyStopped) : this.#write(pair));
    this.#outcomes.set(pair, outcome);
    const isRefused = outcome.change === 'refused';
    if (isRefused) this.#refusals.set(pair, outcome);
    return { isRefused, existed: outcome.before !== null };
  }

  check(member: Member, counts: (remarks: readonly Remark[]) => boolean = () => true): Tried {
    if (this.#whyStopped) return { isRefused: false, remarks: [] };
    const outcome = this.#play(member as Pair);
    const remarks = outcome.run?.verdict?.remarks ?? [];
    const isRefused = outcome.change === 'refused' && counts(remarks);
    if (isRefused) this.#refusals.set(member as Pair, outcome);
    return { isRefused, remarks };
  }

  refuse(member: Member, account: Pick<Finding<string>, 'code' | 'title' | 'message'>): void {
    if (this.#whyStopped) return;
    const finding: Finding<string> = {
      ...account,
      kind: 'refused',
      severity: 'error',
      places: [],
      fixes: [],
    };
    const { before } = this.#play(member as Pair);
    this.#refusals.set(member as Pair, {
      ...leftAlone('refused', before, account.message),
      findings: [finding],
    });
  }

  stopIfRefused(): void {
    const [first] = this.#refusals.keys();
    if (first) this.stop(`It is not reached, because ${first.kind} \`${first.name}\` is refused.`);
  }

  stop(reason: string): void {
    this.#whyStopped ??= reason;
  }

  deleteFinishedHooks(): void {
    this.#cluster = this.#cluster.with(...this.#finishedHooks.splice(0));
  }

  repeatHook(member: Member): void {
    if (!this.#whyStopped) this.#holdFinishedHook(member as Pair, this.#outcomes.get(member as Pair));
  }

  ensureNamespace(name: string, labels?: Record<string, string>): void {
    if (this.#whyStopped || this.#cluster.get('Namespace', '', name) !== null) return;
    const kind = { apiVersion: 'v1', kind: 'Namespace' };
    const target = { type: this.#cluster.typeOf(kind), name, namespace: '' };
    this.#cluster = this.#cluster.with(
      given({ ...kind, metadata: { name, ...(labels && { labels }) } }, target),
    );
  }

  /** Each object's outcome, with its pods once the controllers have seen the whole release. */
  finish(): [Pair, Outcome][] {
    this.deleteFinishedHooks();
    const made = this.#controllers.finish(this.#cluster);
    return [...this.#outcomes].map(([pair, outcome]) => {
      const change = this.#changes.get(pair);
      const { pods, unchecked = [] } = (change && made.get(change)) ?? {};
      const more = unchecked.filter((gap) => !outcome.unchecked.some(({ reason }) => reason === gap.reason));
      return [pair, pods ? { ...outcome, pods, unchecked: [...outcome.unchecked, ...more] } : outcome];
    });
  }

  #play(pair: Pair): Outcome {
    const turn = this.#turnOf(pair);
    const { original, modified, live, type } = pair;
    const { body, sentAs } = turn.patch ?? {};
    const inputs = [
      original,
      modified,
      live,
      type,
      body,
      JSON.stringify([sentAs, turn.choice.decided]),
      this.#settings,
    ];
    return recallOutcome(turn.memo, inputs, this.#cluster, (cluster) => play(turn, cluster));
  }

  #write(pair: Pair): Outcome {
    const outcome = this.#play(pair);
    const { before, after, run } = outcome;
    const own =
      pair.type && before !== after ? [{ ...idOfPair(pair), object: isObject(after) ? after : null }] : [];
    const { memo } = this.#turnOf(pair);
    this.#cluster = this.#cluster.with(
      ...asLastTime(memo, 'also stored', run?.verdict?.alsoStored ?? []),
      ...own,
    );
    const change = changeOf(outcome);
    if (!change) return outcome;
    this.#changes.set(pair, change);
    this.#holdFinishedHook(pair, outcome);
    const writes = this.#controllers.follow(this.#cluster, change, memo);
    if (writes.length > 0) this.#cluster = this.#cluster.with(...asLastTime(memo, 'controllers', writes));
    return outcome;
  }

  #holdFinishedHook(pair: Pair, outcome: Outcome | undefined): void {
    const object = this.#changes.get(pair)?.after;
    if (outcome?.after !== null || !object) return;
    this.#cluster = this.#cluster.with({ ...idOfPair(pair), object });
    this.#finishedHooks.push({ ...idOfPair(pair), object: null });
  }

  /** It is still tried, for what the cluster holds of it and for the tool's word on it. */
  #holdBack(pair: Pair, reason: string): Outcome {
    const outcome = this.#play(pair);
    if (!outcome.run) return outcome;
    return { ...leftAlone('not-reached', outcome.before, reason), status: outcome.status };
  }
}

const isSameWrite = ({ object }: Write, last: Write | undefined) =>
  typeof object !== 'function' && typeof last?.object === 'object' && jsonEqual(object, last.object);

/** A quota whose use comes out as last time stays the same value, so that what follows is not run again. */
export const asLastTime = (memo: Memo, name: string, writes: readonly Write[]): Write[] =>
  memo.update(name, [writes], (last: Write[] = []) =>
    writes.map((write, index) => (isSameWrite(write, last[index]) ? (last[index] ?? write) : write)),
  );
