import type { Cluster } from '../cluster/cluster.ts';
import { ABOUT } from '../senders/catalog.ts';
import { senderOf } from '../senders/all.ts';
import type { Step } from '../senders/step.ts';
import type { handle } from '../server/handle.ts';
import { mergeAlone } from '../server/merge-alone.ts';
import { causeOf, Refusal } from '../server/refusal.ts';
import { idOf, type Target } from '../server/request.ts';
import { describeRequest, playStep } from '../timeline/play.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';
import type { Decision } from '../value/trace.ts';
import { blamingInput, fillMissing } from './documents.ts';
import { knownOf } from './known.ts';
import type { Case, CaseOutcome, CaseRun, Note } from './types.ts';

/** Plays a step as ever, but with the merge alone in the server's place. `owned` is Live with its owners. */
export function playMergeOnly(
  cluster: Cluster,
  step: Step,
  target: Target,
  live: JsonObject = {},
  owned: Json = live,
): Pick<CaseRun, 'request' | 'before' | 'after' | 'failure' | 'decisions'> {
  let failure: PatchError | undefined;
  const serve: typeof handle = (state, request, context) => {
    const id = idOf(context);
    const stored = state.get(id.groupKind, id.namespace, id.name) ?? null;
    const merged = attempt(() => mergeAlone(stored, owned, request, context.type.schema, context.trace));
    if (!(merged instanceof PatchError)) {
      const object = merged as JsonObject | null;
      return { code: 200, object, cluster: state.with({ ...id, object }) };
    }
    failure = merged;
    throw new Refusal(422, merged.message, { cause: causeOf(merged) });
  };
  // Nothing is stamped, so a manifest that names no namespace gets none.
  const named = [live, 'object' in step ? step.object : null].map((object) =>
    stringAt(object, ['metadata', 'namespace']),
  );
  const stage = {
    cluster,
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
  if (!ABOUT[input.strategy].schemaless || !verb) {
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
      ? blamingInput('modified', () => sender.diff?.({ original, modified, live }, undefined, trace) ?? null)
      : input.patch;
  const request = { verb, body, manager: '' };
  const merged = attempt(() => mergeAlone(live, live, request, undefined, trace));
  return {
    status: 'ran',
    input,
    known: knownOf(input),
    ...documents,
    request: describeRequest(request),
    before: live,
    ...(merged instanceof PatchError ? { after: live, failure: merged } : { after: merged }),
    decisions,
    notes,
    unchecked: [],
  };
}
