import { kindOf } from '../schema/kind-of.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { objectAt, stringAt, type Path } from '../value/path.ts';

export interface Admission {
  raw: JsonObject;
  /** Where `raw` is in what was pasted. */
  root: Path;
  /** Only a whole request says these. */
  request?: { uid?: string; oldObject?: JsonObject; toStatus: boolean };
}

/** A raw object, a whole AdmissionReview, or its `request`. */
export function readAdmission(document: Json): Admission {
  const isReview = stringAt(document, ['kind']) === 'AdmissionReview';
  const holder = isReview
    ? ['request']
    : !kindOf(document) && objectAt(document, ['object'])
      ? []
      : undefined;
  const root = holder ? [...holder, 'object'] : [];
  const [raw, request] = [objectAt(document, root), holder && objectAt(document, holder)];
  if (stringAt(request, ['operation']) === 'DELETE')
    throw new PatchError(
      'invalid-input',
      'A defaulter lets a DELETE through with no patch. Paste a CREATE or an UPDATE.',
      { path: [...(holder ?? []), 'operation'] },
    );
  if (!raw || !kindOf(raw))
    throw new PatchError(
      'invalid-input',
      isReview
        ? 'This AdmissionReview has no `request.object` with a kind.'
        : 'A webhook gets an object with an `apiVersion` and a `kind`.',
      { path: raw ? root : [] },
    );
  const subresource = stringAt(request, ['subResource']);
  if (subresource && subresource !== 'status')
    throw new PatchError(
      'invalid-input',
      'Only requests for the main resource and for `status` are modelled.',
      { path: [...(holder ?? []), 'subResource'] },
    );
  return {
    raw,
    root,
    request: request && {
      uid: stringAt(request, ['uid']),
      oldObject: objectAt(request, ['oldObject']),
      toStatus: subresource === 'status',
    },
  };
}
