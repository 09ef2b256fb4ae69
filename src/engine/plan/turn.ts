import { runCase } from '../case/run.ts';
import { stepAsRun } from '../case/steps.ts';
import type { Case, CaseOutcome, CaseRun } from '../case/types.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { senderOf } from '../senders/all.ts';
import { ABOUT } from '../senders/catalog.ts';
import type { Rollout } from '../senders/tools/tool.ts';
import { holdLive } from '../server/hold.ts';
import { withMetadata } from '../server/managers/entries.ts';
import { runTimeline } from '../timeline/run.ts';
import { isObject, type JsonObject } from '../value/json.ts';
import type { Memo } from '../value/collections.ts';
import { PatchError, within } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';
import { leftAlone, outcomeOf } from './outcome.ts';
import { namespaceOf, type Pair } from './pairing.ts';
import { idOfPair } from './start.ts';
import type { Outcome, OwnPatch } from './types.ts';

/** One object's turn in a release. */
export interface Turn {
  pair: Pair;
  /** The sender and its options. */
  choice: Omit<Case, 'cluster'>;
  patch?: OwnPatch;
  /** An object that Live lacks does not exist. */
  isLiveKnown: boolean;
  isAlone: boolean;
  rollout: Pick<Rollout, 'whyKept' | 'statusOfLeaving'>;
  memo: Memo;
}

/** There is too little to go on. */
export class Incomplete extends Error {
  readonly outcome: Extract<CaseOutcome, { status: 'incomplete' }>;

  constructor(outcome: Incomplete['outcome']) {
    super(outcome.message);
    this.outcome = outcome;
  }
}

function ran(input: Case, { pair, isAlone, memo }: Turn): CaseRun {
  const outcome = runCase(input, memo);
  if (outcome.status === 'ran') return outcome;
  if (outcome.status === 'incomplete') throw new Incomplete(outcome);
  const { error, role = isAlone ? undefined : 'modified' } = outcome;
  const index = role === 'patch' || role === 'result' ? 0 : role && pair.sources[role];
  throw new PatchError(
    error.code,
    isAlone ? error.message : `${pair.kind} \`${pair.name}\`: ${error.message}`,
    {
      path: role && index !== undefined ? [role, index, ...(error.path ?? [])] : undefined,
      range: error.range,
    },
  );
}

/** The pair as a case of its own. */
function caseOf({ pair, choice, patch, isLiveKnown, isAlone }: Turn, cluster: Cluster): Case {
  const { type, name, namespace, original, repeats } = pair;
  const id = idOfPair(pair);
  const live =
    (repeats ? cluster.get(id.groupKind, id.namespace, id.name) : pair.live) ??
    (isLiveKnown ? null : undefined);
  // Only a tool creates an object that has just a `generateName`, and kubectl must see that it has no name.
  const needsName =
    type && pair.modified && senderOf(choice.strategy).tool && !stringAt(pair.modified, ['metadata', 'name']);
  const modified = needsName && pair.modified ? withMetadata(pair.modified, { name }) : pair.modified;
  const isElsewhere =
    namespace !== undefined && namespace !== (namespaceOf(live ?? original ?? modified) ?? 'default');
  const input = {
    ...choice,
    cluster,
    original,
    modified,
    live,
    ...(isElsewhere && { defaultNamespace: namespace }),
  };
  if (patch) return { ...input, ...patch.sentAs, patch: patch.body };
  // No patch can be made of nothing, so a client creates what is new.
  const isNew = !isAlone && !original && !live && !ABOUT[choice.strategy].declarative;
  return isNew ? { ...input, strategy: 'create', manager: choice.manager || 'kubectl-create' } : input;
}

/** What the cluster holds of an object that Modified lacks. With no Live, that is what the sender made of Original. */
function storedOf(turn: Turn, cluster: Cluster): JsonObject | null {
  const { type, name, namespace = '', live, original, sources } = turn.pair;
  if (!type || type.unserved) return null;
  if (live) return within(['live', sources.live ?? 0], () => holdLive(live, { type, name, namespace }));
  if (turn.isLiveKnown || !original) return null;
  const pair = { ...turn.pair, modified: { ...original, apiVersion: type.apiVersion } };
  const { before } = ran(caseOf({ ...turn, pair }, cluster), turn);
  return isObject(before) ? before : null;
}

const CONTENTS = new Map([
  ['Namespace', 'Everything in the namespace is deleted with it.'],
  ['CustomResourceDefinition', 'Every object of its kind is deleted with it.'],
]);

/** Sends the object, or deletes or keeps one that Modified lacks. */
export function play(turn: Turn, cluster: Cluster): Outcome {
  const { pair, patch, rollout, choice } = turn;
  if (pair.modified !== undefined || patch || !pair.type) return outcomeOf(ran(caseOf(turn, cluster), turn));
  const live = storedOf(turn, cluster);
  if (!live) return leftAlone('unchanged', null, 'It is gone already.');
  const reason = choice.decided?.skip ?? rollout.whyKept({ ...pair, live });
  const status = rollout.statusOfLeaving?.({ ...pair, live });
  if (reason) return { ...leftAlone('keep', live, reason), status };
  const timeline = { cluster, live, steps: [{ action: 'delete' } as const] };
  const outcome = outcomeOf(stepAsRun(timeline, runTimeline(timeline, { trace: true }), 0));
  return { ...outcome, status, reason: outcome.change === 'delete' ? CONTENTS.get(pair.kind) : undefined };
}
