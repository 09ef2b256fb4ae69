import { ABOUT } from '../senders/catalog.ts';
import { senderOf } from '../senders/dispatch.ts';
import type { Step } from '../senders/step.ts';
import { mergeAlone } from '../server/merge-alone.ts';
import { causeOf, Refusal } from '../server/refusal.ts';
import type { Target } from '../server/request.ts';
import { describeRequest, playStep } from '../timeline/play.ts';
import type { Serve } from '../timeline/types.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';
import type { Decision } from '../value/trace.ts';
import { blaming, fillMissing } from './documents.ts';
import type { Case, CaseOutcome, CaseRun, Note } from './types.ts';

/** Plays a step as ever, but with the merge alone in the server's place. `owned` is Live with its owners. */
export function playMergeOnly(
  step: Step,
  target: Target,
  live: JsonObject = {},
  owned: Json = live,
): Pick<CaseRun, 'request' | 'before' | 'after' | 'failure' | 'decisions'> {
  let failure: PatchError | undefined;
  const serve: Serve = (stored, request, { type, trace }) => {
    const merged = attempt(() => mergeAlone(stored, owned, request, type.schema, trace));
    if (!(merged instanceof PatchError)) return { code: 200, object: merged as JsonObject | null };
    failure = merged;
    throw new Refusal(422, merged.message, { cause: causeOf(merged) });
  };
  // Nothing is stamped, so a manifest that names no namespace gets none.
  const named = [live, 'object' in step ? step.object : null].map((object) =>
    stringAt(object, ['metadata', 'namespace']),
  );
  const stage = {
    target: { ...target, namespace: named.find(Boolean) ?? '' },
    stored: live,
    now: '',
    uid: '',
    nextVersion: '',
    previous: () => undefined,
  };
  const {
    outcome,
    request,
    object,
    cause,
    message = '',
    decisions = [],
  } = playStep(step, stage, { serve, trace: true });
  if (outcome === 'gave-up')
    failure = new PatchError(cause?.code ?? 'invalid-input', cause?.message ?? message, {
      path: cause?.address,
    });
  return { request, before: live, after: object, failure, decisions };
}

/** Documents of no kind, which need not even be objects: the RFC alone decides. */
export function runPlain(input: Case): CaseOutcome {
  const sender = senderOf(input.strategy);
  const verb = sender.patchType(undefined, input);
  if (!sender.about.schemaless || !verb) {
    const message = `${ABOUT[input.strategy].label} needs a schema, and these documents name no \`apiVersion\` and \`kind\`.`;
    return { status: 'incomplete', needs: 'kind', message };
  }
  const message = 'With no `apiVersion` and `kind`, the RFC alone decides, and no server is involved.';
  const notes: Note[] = [{ code: 'no-kind', message }];
  const documents = fillMissing(input, input, notes);
  const { original = {}, modified = {}, live = {} } = documents;
  const decisions: Decision[] = [];
  const trace = (decision: Decision) => void decisions.push(decision);
  const body =
    input.patch === undefined
      ? blaming('modified', () => sender.diff?.({ original, modified, live }, undefined, trace) ?? null)
      : input.patch;
  const request = { verb, body, manager: '' };
  const merged = attempt(() => mergeAlone(live, live, request, undefined, trace));
  return {
    status: 'ran',
    input,
    ...documents,
    request: describeRequest(request),
    before: live,
    ...(merged instanceof PatchError ? { after: live, failure: merged } : { after: merged }),
    decisions,
    notes,
    unchecked: [],
  };
}
