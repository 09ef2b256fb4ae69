import { kindOf } from '../schema/model.ts';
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

const invalid = (message: string, path: Path) => new PatchError('invalid-input', message, { path });

/** A raw object, a whole AdmissionReview, or its `request`. */
export function readAdmission(document: Json): Admission {
  const isReview = stringAt(document, ['kind']) === 'AdmissionReview';
  const isRequest = !kindOf(document) && objectAt(document, ['object']);
  const holder = isReview ? ['request'] : isRequest ? [] : undefined;
  const pathOf = (field: string) => [...(holder ?? []), field];
  const root = holder ? pathOf('object') : [];
  const [raw, request] = [objectAt(document, root), holder && objectAt(document, holder)];
  if (stringAt(request, ['operation']) === 'DELETE')
    throw invalid(
      'A defaulter lets a DELETE through with no patch. Paste a CREATE or an UPDATE.',
      pathOf('operation'),
    );
  if (!raw || !kindOf(raw))
    throw invalid(
      isReview
        ? 'This AdmissionReview has no `request.object` with a kind.'
        : 'A webhook gets an object with an `apiVersion` and a `kind`.',
      raw ? root : [],
    );
  const subresource = stringAt(request, ['subResource']);
  if (subresource && subresource !== 'status')
    throw invalid(
      'Only requests for the main resource and for `status` are modelled.',
      pathOf('subResource'),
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
