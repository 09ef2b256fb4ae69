import { applyShare, conflictError, conflictsOf } from '../apply/ownership.ts';
import { threeWayPatch, withLastApplied } from '../clients/client-side-apply.ts';
import { applyJsonPatch } from '../json-patch/apply.ts';
import { applyMergePatch } from '../merge-patch/apply.ts';
import type { ResourceType, Schema } from '../schema/model.ts';
import { readEntries } from '../server/managers/entries.ts';
import { CONTENT_TYPES, type PatchType } from '../server/request.ts';
import { applyStrategicPatch } from '../strategic/patch.ts';
import { cursorFor } from '../value/cursor.ts';
import { isObject, type Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import type { Decision, Trace } from '../value/trace.ts';
import { blaming, type Documents } from './documents.ts';
import { managerOf, patchTypeOf, twoWayPatch } from './request.ts';
import type { Case, CaseRun } from './types.ts';

/** Applies a patch of any type but apply. With a schema it is Kubernetes' reading, and without it the RFCs'. */
export function applyPatch(
  patchType: Exclude<PatchType, 'apply'>,
  document: Json,
  patch: Json,
  schema?: Schema,
  trace?: Trace,
): Json {
  if (patchType === 'json-patch')
    return applyJsonPatch(document, patch, { dialect: schema ? 'kubernetes' : 'rfc', trace });
  if (patchType === 'merge-patch') return applyMergePatch(document, patch, { trace });
  return applyStrategicPatch(document, patch, schema ?? {}, { trace });
}

function applyAs(
  input: Case,
  live: Json,
  tracked: Json,
  configuration: Json,
  schema: Schema,
  trace: Trace,
): Json {
  const entries = readEntries(tracked, schema);
  const own = entries.find(({ manager, operation }) => manager === managerOf(input) && operation === 'Apply');
  const others = entries.filter((entry) => entry !== own);
  const { object, taken } = applyShare(live, configuration, schema, own?.fields, others, {
    at: cursorFor(trace, 'patch'),
  });
  if (taken.length > 0 && !input.force) throw conflictError(taken.flatMap(conflictsOf));
  return object;
}

/** Creates and applies the patch with no server around it. `tracked` is Live with its owners. */
export function mergeOnly(
  input: Case,
  { original = {}, modified = {}, live = {} }: Documents,
  type?: ResourceType,
  tracked = live,
): Pick<CaseRun, 'request' | 'before' | 'after' | 'failure' | 'decisions'> {
  const decisions: Decision[] = [];
  const trace = (decision: Decision) => void decisions.push(decision);
  const patchType = patchTypeOf(input.strategy, type);
  const create = () => {
    if (patchType === 'apply') return modified;
    if (input.strategy === 'kubectl-apply' && type && isObject(modified))
      return threeWayPatch(original, withLastApplied(modified), live, type, trace);
    return twoWayPatch(patchType, original, modified, type?.schema, trace);
  };
  const body = input.patch === undefined ? blaming('modified', create) : input.patch;
  const merged = attempt(() =>
    patchType === 'apply'
      ? applyAs(input, live, tracked, body, type?.schema ?? {}, trace)
      : applyPatch(patchType, live, body, type?.schema, trace),
  );
  const request = { method: 'PATCH', contentType: CONTENT_TYPES[patchType], patchType, body } as const;
  return {
    request,
    before: live,
    decisions,
    ...(merged instanceof PatchError ? { after: live, failure: merged } : { after: merged }),
  };
}
