import { findResourceType, kindOf } from '../schema/crd.ts';
import type { ResourceType } from '../schema/model.ts';
import { MANAGED_FIELDS } from '../server/managers/entries.ts';
import type { Target } from '../server/request.ts';
import { runTimeline } from '../timeline/run.ts';
import { holdLive, targetOf } from '../timeline/subject.ts';
import type { Timeline } from '../timeline/types.ts';
import type { JsonObject } from '../value/json.ts';
import { listAt } from '../value/path.ts';
import type { Decision } from '../value/trace.ts';
import { assumeOwners } from './assumed-owners.ts';
import {
  blaming,
  DocumentFault,
  fillMissing,
  missingDocuments,
  OBJECT_ROLES,
  wholeObjects,
  type Documents,
} from './documents.ts';
import { Memo } from './memo.ts';
import { mergeOnly } from './merge-only.ts';
import { assumedOwnersNote, modelNotes } from './notes.ts';
import { managerOf, stepFor, STRATEGY_NAMES } from './request.ts';
import type { Case, CaseOutcome, CaseRun, Note } from './types.ts';
import { asReported } from './verdict.ts';
import { reconcileVersions } from './versions.ts';

function runPlain(input: Case): CaseOutcome {
  if (input.strategy !== 'json-patch' && input.strategy !== 'merge-patch') {
    const message = `${STRATEGY_NAMES[input.strategy]} needs a schema, and these documents name no \`apiVersion\` and \`kind\`.`;
    return { status: 'incomplete', needs: 'kind', message };
  }
  const notes: Note[] = [
    {
      code: 'no-kind',
      message: 'With no `apiVersion` and `kind`, the RFC alone decides, and no server is involved.',
    },
  ];
  const documents = fillMissing(input, input, notes);
  return { status: 'ran', input, ...documents, ...mergeOnly(input, documents), notes };
}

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
  const about = [
    target.type.apiVersion,
    target.type.kind,
    target.name,
    target.namespace,
    ...(input.crds ?? []),
  ];
  const { held, readVersion } = memo.recall('held', [pasted, read ?? modified, ...about], () =>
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
      input.strategy === 'apply' && input.live !== undefined,
    ),
  );
  const you = managerOf(input);
  return {
    live: memo.recall('owned', [held, applied, you], () => assumeOwners(held, applied, you, target.type)),
    readVersion,
  };
}

function runObject(input: Case, type: ResourceType, memo: Memo): CaseRun {
  const notes: Note[] = [];
  const { documents: pasted, roots } = wholeObjects(input, type, notes);
  const documents = fillMissing(pasted, input, notes);
  const { crds } = input;
  const subject = documents.live ?? documents.modified ?? input.patch;
  const target = blaming(undefined, () => targetOf({ crds, live: subject, steps: [] }));
  const known = { status: 'ran', input, type, ...documents, roots, notes } as const;
  if (input.mergeOnly) {
    const tracked =
      input.strategy === 'apply' ? standingOf(input, documents, target, notes, memo).live : undefined;
    return { ...known, ...mergeOnly(input, documents, type, tracked) };
  }
  const { live, readVersion } = standingOf(input, documents, target, notes, memo);
  if (input.lock && input.patch !== undefined)
    notes.push({
      code: 'option-ignored',
      message: 'Your own patch is sent as you wrote it, so the optimistic lock is not added.',
    });
  const diffed: Decision[] = [];
  const version = input.lock ? readVersion : undefined;
  const step = blaming('modified', () =>
    stepFor(input, { ...documents, target, version, trace: (decision) => diffed.push(decision) }),
  );
  const timeline: Timeline = { crds, live, steps: [step] };
  const [verdict] = blaming(undefined, () =>
    runTimeline(timeline, { trace: true, tolerateOldFaults: !input.asStored }).map(asReported),
  );
  if (!verdict) throw new Error('A timeline of one step has one result.');
  notes.push(...modelNotes(target, verdict));
  const { request, before, object: after, decisions = [] } = verdict;
  return {
    ...known,
    readVersion,
    request,
    before,
    after,
    verdict,
    timeline,
    decisions: diffed.concat(decisions),
  };
}

/** Works out what a strategy sends for these documents and what is stored, filling in the ones that are missing. */
export function runCase(input: Case, memo = new Memo()): CaseOutcome {
  const missing = missingDocuments(input);
  if (missing) return { status: 'incomplete', needs: 'documents', message: missing };
  const role = ([...OBJECT_ROLES, 'patch'] as const).find(
    (name) => kindOf(input[name]) && (name !== 'patch' || input.strategy === 'apply'),
  );
  const kind = role ? kindOf(input[role]) : input.kind;
  try {
    return kind
      ? runObject(
          input,
          blaming(role, () => findResourceType(kind, input.crds)),
          memo,
        )
      : runPlain(input);
  } catch (fault) {
    if (fault instanceof DocumentFault) return { status: 'failed', error: fault.error, role: fault.role };
    throw fault;
  }
}
