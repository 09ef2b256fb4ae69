import { kindOf } from '../schema/kind-of.ts';
import type { ServedType } from '../kinds/model.ts';
import { managerOf } from '../senders/about.ts';
import { senderOf } from '../senders/dispatch.ts';
import type { Change, Documents } from '../senders/sender.ts';
import { MANAGED_FIELDS } from '../server/managers/entries.ts';
import type { Target } from '../server/request.ts';
import { runTimeline } from '../timeline/run.ts';
import { holdLive, targetOf, typeShownBy } from '../timeline/subject.ts';
import type { Timeline } from '../timeline/types.ts';
import type { JsonObject } from '../value/json.ts';
import { listAt } from '../value/path.ts';
import type { Decision } from '../value/trace.ts';
import { assumeOwners } from './assumed-owners.ts';
import { inRequestVersion, requestType } from './conversion.ts';
import { deployed } from './deployed.ts';
import {
  blaming,
  DocumentFault,
  fillMissing,
  isApplied,
  missingDocuments,
  OBJECT_ROLES,
  wholeObjects,
} from './documents.ts';
import { Memo } from './memo.ts';
import { assumedOwnersNote, modelNotes, newerClusterNote } from './notes.ts';
import { playMergeOnly, runPlain } from './serverless.ts';
import type { Case, CaseOutcome, CaseRun, Note } from './types.ts';
import { reconcileVersions } from './versions.ts';

/** Live as the server holds it, with owners, and the version at which Original was read. */
function standingOf(
  input: Case,
  documents: Documents<JsonObject>,
  target: Target,
  notes: Note[],
  memo: Memo,
) {
  const { original, modified, live: pasted } = documents;
  if (!pasted) return {};
  const role = input.live === undefined ? 'original' : 'live';
  const read = input.asStored || input.original === undefined ? pasted : original;
  const { held, readVersion } = memo.recall(
    'held',
    [pasted, read ?? modified, target.type, target.name, target.namespace],
    () =>
      blaming(role, () => {
        const reconciled = reconcileVersions(pasted, read ?? modified, target);
        return { held: holdLive(reconciled.live, target), readVersion: reconciled.readVersion };
      }),
  );
  if (input.asStored || input.literalOwners || listAt(held, MANAGED_FIELDS).length > 0)
    return { live: held, readVersion };
  const applied = input.original === undefined ? undefined : original;
  notes.push(
    assumedOwnersNote(
      held,
      applied && managerOf(input),
      target,
      isApplied(input) && input.live !== undefined,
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

function runObject(input: Case, served: ServedType, memo: Memo): CaseRun {
  const notes: Note[] = [];
  const { documents: pasted, roots } = wholeObjects(input, served, notes);
  const type = memo.recall('shown type', [served, pasted.live], () => typeShownBy(served, pasted.live));
  if (type !== served && type.origin === 'built-in' && pasted.live)
    notes.push(newerClusterNote(served, pasted.live));
  const filled = inRequestVersion(fillMissing(pasted, input, notes, type), input, type, notes);
  const { cluster } = input;
  const subject = filled.live ?? filled.modified ?? input.patch;
  const target = { ...blaming(undefined, () => targetOf({ cluster, live: subject, steps: [] })), type };
  const sender = senderOf(input.strategy);
  const { original: first } = pasted;
  const isDeployed = sender.tool && first && input.live === undefined && !input.asStored && !input.mergeOnly;
  const documents = isDeployed
    ? { ...filled, live: blaming(undefined, () => deployed(input, first, target)) }
    : filled;
  const known = { status: 'ran', input, type, ...documents, roots, notes } as const;
  const diffed: Decision[] = [];
  const stepWith = (options: Partial<Change>) => {
    const { original, modified = {} } = documents;
    // In a timeline the sender finds its own record; in the panes, Original stands in for it.
    const standsIn = input.original !== undefined && !(input.asStored && sender.about.readsAnnotation);
    const lastApplied = standsIn ? original : undefined;
    const change = { ...input, manager: managerOf(input), original, modified, lastApplied, ...options };
    return blaming('modified', () => sender.stepFor(change, target, (decision) => diffed.push(decision)));
  };
  if (input.mergeOnly) {
    const owned = isApplied(input) ? standingOf(input, documents, target, notes, memo).live : undefined;
    const step = stepWith({ sender: 'client', subresource: undefined });
    const merged = playMergeOnly(step, target, documents.live, owned);
    return { ...known, ...merged, decisions: diffed.concat(merged.decisions), unchecked: [] };
  }
  const { live: held, readVersion } = standingOf(input, documents, target, notes, memo);
  // A Live that was written by hand lacks what the server allocates, which any request would then seem to add.
  const live =
    held && !input.asStored
      ? memo.recall('settled', [held], () => type.model.prepare?.(held, held) ?? held)
      : held;
  if (input.lock && input.patch !== undefined)
    notes.push({
      code: 'option-ignored',
      message: 'Your own patch is sent as you wrote it, so the optimistic lock is not added.',
    });
  const timeline: Timeline = {
    cluster,
    live,
    steps: [stepWith({ version: input.lock ? readVersion : undefined })],
  };
  const [verdict] = blaming(undefined, () =>
    runTimeline(timeline, { trace: true, tolerateOldFaults: !input.asStored }),
  );
  if (!verdict) throw new Error('A timeline of one step has one result.');
  notes.push(...modelNotes(target, verdict));
  const { request, before, object: after, unchecked, decisions = [] } = verdict;
  return {
    ...known,
    readVersion,
    request,
    before,
    after,
    verdict,
    timeline,
    decisions: diffed.concat(decisions),
    unchecked,
  };
}

/** Works out what a strategy sends for these documents and what is stored, filling in the ones that are missing. */
export function runCase(input: Case, memo = new Memo()): CaseOutcome {
  const missing = missingDocuments(input);
  if (missing) return { status: 'incomplete', needs: 'documents', message: missing };
  const role = ([...OBJECT_ROLES, 'patch'] as const).find(
    (name) => kindOf(input[name]) && (name !== 'patch' || isApplied(input)),
  );
  const kind = role ? kindOf(input[role]) : input.kind;
  try {
    return kind
      ? runObject(
          input,
          blaming(role, () => requestType(input, input.cluster.typeOf(kind))),
          memo,
        )
      : runPlain(input);
  } catch (fault) {
    if (fault instanceof DocumentFault) return { status: 'failed', error: fault.error, role: fault.role };
    throw fault;
  }
}
