import { runCase } from '../case/run.ts';
import { stepAsRun } from '../case/steps.ts';
import type { Case, CaseRun } from '../case/types.ts';
import { listFindings } from '../explain/explain.ts';
import type { Finding } from '../explain/finding.ts';
import { senderOf } from '../senders/dispatch.ts';
import { withMetadata } from '../server/managers/entries.ts';
import { LAST_APPLIED_PATH } from '../server/managers/last-applied.ts';
import { runTimeline } from '../timeline/run.ts';
import { holdLive } from '../timeline/subject.ts';
import { isRefused } from '../timeline/types.ts';
import { isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { objectAt, withValueAt } from '../value/path.ts';
import type { Pair } from './pairing.ts';
import type { ObjectFate, Identity, Lack, Planned } from './types.ts';

/** What becomes of one object, if the sender gets as far as it. */
export type Outcome = Omit<Planned, keyof Identity | 'sources'>;

/** What holds for every object of a release. */
export type Sending = Omit<Case, 'original' | 'modified' | 'live'>;

/** A document under the object's name and namespace. */
const placed = (document: JsonObject | undefined, { name, namespace }: Pair) =>
  document && withMetadata(document, { name, namespace });

const withoutBookkeeping = (object: Json) =>
  isObject(object) ? withMetadata(object, { managedFields: undefined, resourceVersion: undefined }) : object;

function fateOf({ verdict, failure, before, after, input }: CaseRun): ObjectFate {
  if (failure || (verdict && isRefused(verdict))) return 'refused';
  if (input.strategy === 'delete' || (before !== null && after === null)) return 'delete';
  if (before === null && after !== null) return 'create';
  return jsonEqual(withoutBookkeeping(before), withoutBookkeeping(after)) ? 'unchanged' : 'update';
}

/** The annotation is hidden in a diff, which would then show no reason for the update. */
function onlyAnnotated({ before, after }: CaseRun): string | undefined {
  const bare = (object: Json) => {
    const rest = withValueAt(withoutBookkeeping(object), LAST_APPLIED_PATH, undefined);
    const annotations = objectAt(rest, ['metadata', 'annotations']) ?? {};
    return isObject(rest) ? withMetadata(rest, { annotations, generation: undefined }) : rest;
  };
  return jsonEqual(bare(before), bare(after)) ? 'Only the last-applied annotation changes.' : undefined;
}

export function outcomeOf(run: CaseRun): Outcome {
  const { before, after, unchecked, verdict } = run;
  const findings = listFindings(run);
  const change = fateOf(run);
  const remark = verdict?.remarks?.find(({ code }) => code === 'skipped' || code === 'hook');
  return {
    change,
    before,
    after,
    restartsPods: findings.some(({ kind }) => kind === 'restarts-pods'),
    reason: remark?.message ?? (change === 'update' ? onlyAnnotated(run) : undefined),
    status: verdict?.checks?.find(({ inUse }) => inUse)?.status,
    findings,
    unchecked,
    run,
  };
}

function ran(input: Case, pair: Pair): CaseRun {
  const outcome = runCase(input);
  if (outcome.status === 'ran') return outcome;
  const {
    code,
    message,
    path = [],
  } = outcome.status === 'failed' ? outcome.error : new PatchError('invalid-input', outcome.message);
  const blamed = outcome.status === 'failed' ? outcome.role : undefined;
  const role = blamed === 'live' || blamed === 'original' ? blamed : 'modified';
  throw new PatchError(code, `${pair.kind} \`${pair.name}\`: ${message}`, {
    path: [role, pair.sources[role] ?? 0, ...path],
  });
}

/** Sends an object that Modified has. `liveIsKnown` says that one which Live lacks does not exist. */
export function send(pair: Pair, sending: Sending, liveIsKnown: boolean): Outcome {
  // Only a tool creates an object that has just a `generateName`, and kubectl must see that it has no name.
  const isTool = senderOf(sending.strategy).tool !== undefined;
  const [original, modified, live] = [pair.original, pair.modified, pair.live].map((document) =>
    isTool ? placed(document, pair) : document && withMetadata(document, { namespace: pair.namespace }),
  );
  const isMissing = !live && (liveIsKnown || !original);
  return outcomeOf(ran({ ...sending, original, modified, live, asStored: isMissing }, pair));
}

/** What the cluster holds of an object that Modified lacks. With no Live, that is what the sender made of Original. */
export function storedOf(pair: Pair, sending: Sending, liveIsKnown: boolean): JsonObject | null {
  const { type, name, namespace = '' } = pair;
  const live = placed(pair.live, pair);
  if (live) return holdLive(live, { type, name, namespace });
  const original = placed(pair.original, pair);
  if (liveIsKnown || !original) return null;
  const { before } = ran({ ...sending, original, modified: original }, pair);
  return isObject(before) ? before : null;
}

const HOLDERS = new Map([
  ['Namespace', 'Everything in the namespace is deleted with it.'],
  ['CustomResourceDefinition', 'Every object of its kind is deleted with it.'],
]);

export function remove(live: JsonObject, { cluster }: Sending): Outcome {
  const timeline = { cluster, live, steps: [{ action: 'delete' } as const] };
  const run = stepAsRun(timeline, runTimeline(timeline, { trace: true }), 0);
  return { ...outcomeOf(run), reason: HOLDERS.get(run.type?.kind ?? '') };
}

export function refusedFor({ of, message }: Lack): Outcome {
  const finding: Finding<string> = {
    code: 'not-found',
    kind: 'refused',
    severity: 'error',
    title: `The cluster lacks its ${of}`,
    message,
    places: [{ role: 'modified', path: of === 'kind' ? ['kind'] : ['metadata', 'namespace'] }],
    fixes: [],
  };
  return {
    change: 'refused',
    before: null,
    after: null,
    restartsPods: false,
    findings: [finding],
    unchecked: [],
  };
}

export const leftAlone = (change: ObjectFate, stored: Json, reason: string): Outcome => ({
  change,
  before: stored,
  after: stored,
  restartsPods: false,
  reason,
  findings: [],
  unchecked: [],
});
