import { applyShare, conflictError, conflictsOf } from '../apply/ownership.ts';
import { applyJsonPatch } from '../json-patch/apply.ts';
import { applyMergePatch } from '../merge-patch/apply.ts';
import type { Schema } from '../schema/model.ts';
import { applyStrategicPatch } from '../strategic/patch.ts';
import { cursorFor, type Trace } from '../value/trace.ts';
import type { Json } from '../value/json.ts';
import { readEntries } from './managers/entries.ts';
import type { PatchType, Request } from './request.ts';

/** Applies a patch of any type but apply. With a schema it is Kubernetes' reading, and without it the RFCs'. */
export function applyPatch(
  patchType: Exclude<PatchType, 'apply'>,
  document: Json,
  patch: Json,
  schema?: Schema,
  trace?: Trace,
): Json {
  const dialect = schema ? 'kubernetes' : 'rfc';
  if (patchType === 'json-patch') return applyJsonPatch(document, patch, { dialect, trace });
  if (patchType === 'merge-patch') return applyMergePatch(document, patch, { dialect, trace });
  return applyStrategicPatch(document, patch, schema ?? {}, { trace });
}

/** What a request makes of a document with no server around the merge. `owned` has the document's managedFields. */
export function mergeAlone(
  document: Json,
  owned: Json,
  { verb, body, manager, force }: Request,
  schema?: Schema,
  trace?: Trace,
): Json {
  if (verb === 'delete') return null;
  if (verb === 'create' || verb === 'update') return body;
  if (verb !== 'apply') return applyPatch(verb, document, body, schema, trace);
  const entries = readEntries(owned, schema ?? {});
  const own = entries.find((entry) => entry.manager === manager && entry.operation === 'Apply');
  const others = entries.filter((entry) => entry !== own);
  const at = cursorFor(trace, 'patch');
  const { object, taken } = applyShare(document, body, schema ?? {}, own?.fields, others, { at });
  if (taken.length > 0 && !force) throw conflictError(taken.flatMap(conflictsOf));
  return object;
}
