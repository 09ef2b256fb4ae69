import { cursorFor, type Cursor, type Traced } from '../value/trace.ts';
import { getKey, isObject, setKey, withoutNulls, type Json, type JsonObject } from '../value/json.ts';

export interface MergePatchOptions extends Traced {
  /** Kubernetes also drops the nulls of objects inside lists, which the RFC keeps. */
  dialect?: 'rfc' | 'kubernetes';
}

function merge(target: Json | undefined, patch: JsonObject, prunesLists: boolean, at?: Cursor): JsonObject {
  const result = isObject(target) ? { ...target } : {};
  for (const key of Object.keys(patch)) {
    const value = patch[key] ?? null;
    const old = getKey(result, key);
    if (isObject(value)) {
      if (!isObject(old)) at?.into(key).report('set', { removed: old === undefined ? [] : [old] });
      setKey(result, key, merge(old, value, prunesLists, at?.into(key)));
      continue;
    }
    at?.into(key).report(value === null ? 'remove' : Array.isArray(value) ? 'replace-list' : 'set', {
      removed: old === undefined ? [] : [old],
    });
    if (value !== null) setKey(result, key, prunesLists && !isObject(old) ? withoutNulls(value) : value);
    else if (old !== undefined) delete result[key];
  }
  return result;
}

/** Applies an RFC 7396 merge patch. */
export function applyMergePatch(document: Json, patch: Json, options?: MergePatchOptions): Json {
  return isObject(patch)
    ? merge(document, patch, options?.dialect === 'kubernetes', cursorFor(options?.trace, 'patch'))
    : patch;
}
