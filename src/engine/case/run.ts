import { kindOf } from '../schema/model.ts';
import type { ServedType } from '../kinds/model.ts';
import { managerOf } from '../senders/about.ts';
import { ABOUT } from '../senders/catalog.ts';
import { senderOf } from '../senders/all.ts';
import type { Change, Documents } from '../senders/sender.ts';
import type { Target } from '../server/request.ts';
import { runTimeline } from '../timeline/run.ts';
import { holdLive } from '../server/hold.ts';
import { targetOf, typeShownBy } from '../timeline/subject.ts';
import { isRefused, type StepResult } from '../timeline/types.ts';
import type { Fault } from '../validation/faults.ts';
import { locate, stringAt } from '../value/path.ts';
import type { JsonObject } from '../value/json.ts';
import type { Decision } from '../value/trace.ts';
import { assumeOwners } from './assumed-owners.ts';
import { inRequestVersion, requestType } from './conversion.ts';
import { deployed } from './deployed.ts';
import {
  blamingInput,
  DocumentFault,
  fillMissing,
  isApplied,
  missingDocuments,
  OBJECT_ROLES,
  wholeObjects,
} from './documents.ts';
import { Memo } from '../value/collections.ts';
import { knownOf } from './known.ts';
import { assumedOwnersNote, modelNotes, newerClusterNote } from './notes.ts';
import { playMergeOnly, runPlain } from './serverless.ts';
import type { Case, CaseOutcome, CaseRun, Note } from './types.ts';
import { reconcileVersions, VERSION } from './versions.ts';

/** Live as the server holds it, with owners, and the version at which Original was read. */
function liveWithOwners(
  input: Case,
  documents: Documents<JsonObject>,
  target: Target,
  notes: Note[],
  memo: Memo,
) {
  const { original, modified, live: pasted } = documents;
  if (!pasted) return {};
  const known = knownOf(input);
  const role = known.live === 'unknown' ? 'original' : 'live';
  const read = !known.isPasted || input.original === undefined ? pasted : original;
  const { held, readVersion } = memo.recall(
    'held',
    [pasted, read ?? modified, target.type, target.name, target.namespace],
    () =>
      blamingInput(role, () => {
        const reconciled = reconcileVersions(pasted, read ?? modified, target);
        return { held: holdLive(reconciled.live, target), readVersion: reconciled.readVersion };
      }),
  );
  // With no Live, Original may bring owners of its own.
  if (knownOf({ ...input, live: held }).live === 'exact') return { live: held, readVersion };
  const applied = input.original === undefined ? undefined : original;
  notes.push(
    assumedOwnersNote(
      held,
      applied && managerOf(input),
      target,
      isApplied(input) && known.live === 'unowned',
    ),
  );
  const you = managerOf(input);
  const sending = isApplied(input) ? modified : undefined;
  return {
    live: memo.recall('owned', [held, applied ?? sending, applied, you], () =>
      assumeOwners(held, { you, applied, sending }, target.type),
    ),
    readVersion,
  };
}

/**
 * Live's own faults are let pass, as it may be a fragment. But a custom resource from a cluster that lacks only what
 * the manifest has was stored before its CRD required that, and the server does not let it pass.
 */
function isOlderThanItsCrd(result: StepResult, { live, modified }: Documents<JsonObject>, type: ServedType) {
  const { faults = [] } = result;
  const isInManifest = ({ type: fault, address, path }: Fault) =>
    fault === 'Required value' && locate(modified ?? {}, address ?? path) !== undefined;
  const isStored = type.origin !== 'built-in' && stringAt(live, ['metadata', 'uid']) !== undefined;
  return isStored && !isRefused(result) && faults.length > 0 && faults.every(isInManifest);
}

function runObject(input: Case, served: ServedType, memo: Memo): CaseRun {
  const [known, notes] = [knownOf(input), [] as Note[]];
  const { documents: pasted, roots } = wholeObjects(input, served, notes);
  const type = memo.recall('shown type', [served, pasted.live], () => typeShownBy(served, pasted.live));
  if (type !== served && type.origin === 'built-in' && pasted.live)
    notes.push(newerClusterNote(served, pasted.live));
  const filled = inRequestVersion(fillMissing(pasted, input, notes, type), input, type, notes);
  const { cluster } = input;
  const subject = filled.live ?? filled.modified ?? filled.original ?? input.patch;
  const target = { ...blamingInput(undefined, () => targetOf({ cluster, live: subject, steps: [] })), type };
  const sender = senderOf(input.strategy);
  const { original: first } = pasted;
  const isDeployed = sender.tool && first && known.live === 'unknown' && !input.mergeOnly;
  const documents = isDeployed
    ? { ...filled, live: blamingInput(undefined, () => deployed(input, first, target)) }
    : filled;
  const read = { status: 'ran', input, known, type, ...documents, roots, notes } as const;
  const diffed: Decision[] = [];
  const stepWith = (options: Partial<Change>) => {
    const { original, modified = {} } = documents;
    const lastApplied =
      known.lastApplied === 'original' && input.original !== undefined ? original : undefined;
    const change = { ...input, manager: managerOf(input), original, modified, lastApplied, ...options };
    return blamingInput('modified', () =>
      sender.stepFor(change, target, (decision) => diffed.push(decision)),
    );
  };
  if (input.mergeOnly) {
    const owned = isApplied(input) ? liveWithOwners(input, documents, target, notes, memo).live : undefined;
    const step = stepWith({ sender: 'client', subresource: undefined });
    const merged = playMergeOnly(cluster, step, target, documents.live, owned);
    return { ...read, ...merged, decisions: diffed.concat(merged.decisions), unchecked: [] };
  }
  const { live: held, readVersion } = liveWithOwners(input, documents, target, notes, memo);
  // A Live that was written by hand lacks what the server allocates, which any request would then seem to add.
  const live =
    held && known.isPasted
      ? memo.recall('settled', [held], () => type.model.prepare?.(held, held) ?? held)
      : held;
  if (input.lock && input.patch !== undefined)
    notes.push({
      code: 'option-ignored',
      message: 'Your own patch is sent as you wrote it, so the optimistic lock is not added.',
    });
  const timeline = {
    cluster,
    live,
    subject,
    steps: [
      stepWith({ version: input.lock ? readVersion : undefined, currentVersion: stringAt(live, VERSION) }),
    ],
  };
  const play = (tolerateOldFaults: boolean) =>
    blamingInput(undefined, () => runTimeline(timeline, { trace: true, tolerateOldFaults }))[0];
  const lenient = play(known.isPasted);
  const verdict = lenient && isOlderThanItsCrd(lenient, documents, type) ? play(false) : lenient;
  if (!verdict) throw new Error('A timeline of one step has one result.');
  notes.push(...modelNotes(target, verdict));
  const { request, before, object: after, unchecked, decisions = [] } = verdict;
  return {
    ...read,
    readVersion,
    request,
    before,
    after,
    verdict,
    timeline,
    isLenient: known.isPasted && verdict === lenient,
    decisions: diffed.concat(decisions),
    unchecked,
  };
}

/** Works out what a strategy sends for these documents and what is stored, filling in the ones that are missing. */
export function runCase(input: Case, memo = new Memo()): CaseOutcome {
  const missing = ABOUT[input.strategy].overlay
    ? 'kustomize takes a base and its patches, as a release.'
    : missingDocuments(input);
  if (missing) return { status: 'incomplete', needs: 'documents', message: missing };
  const role = ([...OBJECT_ROLES, 'patch'] as const).find(
    (name) => kindOf(input[name]) && (name !== 'patch' || isApplied(input)),
  );
  const kind = role ? kindOf(input[role]) : input.kind;
  try {
    return kind
      ? runObject(
          input,
          blamingInput(role, () => requestType(input, input.cluster.typeOf(kind))),
          memo,
        )
      : runPlain(input);
  } catch (fault) {
    if (fault instanceof DocumentFault) return { status: 'failed', error: fault.error, role: fault.role };
    throw fault;
  }
}
