import { formatAddress, type Address } from '../value/path.ts';
import { cursorFor, type Cursor, type Traced } from '../value/trace.ts';
import {
  getKey,
  hasKeys,
  isObject,
  jsonEqual,
  setKey,
  withoutNulls,
  type Json,
  type JsonObject,
} from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';

function diff(original: JsonObject, modified: JsonObject, at?: Cursor): JsonObject | undefined {
  let patch: JsonObject | undefined;
  let shared = 0;
  for (const key of Object.keys(modified)) {
    const value = modified[key] ?? null;
    const old = getKey(original, key);
    if (old !== undefined) shared++;
    if (old === value) continue;
    if (isObject(old) && isObject(value)) {
      const nested = diff(old, value, at?.into(key));
      if (nested) setKey((patch ??= {}), key, nested);
    } else if (!jsonEqual(old, value)) {
      at?.into(key).report(value === null ? 'remove' : Array.isArray(value) ? 'replace-list' : 'set');
      setKey((patch ??= {}), key, value);
    }
  }
  const keys = Object.keys(original);
  if (keys.length === shared) return patch;
  for (const key of keys) {
    if (Object.hasOwn(modified, key)) continue;
    at?.into(key).report('remove');
    setKey((patch ??= {}), key, null);
  }
  return patch;
}

/** The RFC 7396 patch from `original` to `modified`. It cannot set a null, since null means "remove". */
export function createMergePatch(original: Json, modified: Json, options?: Traced): Json {
  if (!isObject(original) || !isObject(modified)) return modified;
  return diff(original, modified, cursorFor(options?.trace, 'diff')) ?? {};
}

/** The deleting entries of a patch, or all the others. An empty map is a value, not an empty patch. */
function half(patch: JsonObject | undefined, deletions: boolean, at?: Cursor): JsonObject | undefined {
  let kept: JsonObject | undefined;
  for (const [key, value] of Object.entries(patch ?? {})) {
    if (isObject(value) && hasKeys(value)) {
      const nested = half(value, deletions, at?.into(key));
      if (nested) setKey((kept ??= {}), key, nested);
    } else if ((value === null) === deletions) {
      at?.into(key).report(deletions ? 'remove' : Array.isArray(value) ? 'replace-list' : 'set');
      setKey((kept ??= {}), key, withoutNulls(value));
    }
  }
  return kept;
}

function join(deletions: JsonObject, changes: JsonObject, path: Address): JsonObject {
  for (const [key, change] of Object.entries(changes)) {
    const deletion = getKey(deletions, key);
    if (deletion === undefined) setKey(deletions, key, change);
    else if (isObject(deletion) && isObject(change)) join(deletion, change, [...path, key]);
    else
      throw new PatchError('conflict', `\`${formatAddress([...path, key])}\` is both removed and changed.`, {
        path: [...path, key],
      });
  }
  return deletions;
}

/** What kubectl apply sends for a custom resource: deletions from `original`, and changes from `live`. */
export function createThreeWayMergePatch(original: Json, modified: Json, live: Json, options?: Traced): Json {
  if (!isObject(modified)) return modified;
  const at = cursorFor(options?.trace, 'diff');
  const deletions = half(
    diff(isObject(original) ? original : {}, modified),
    true,
    at?.from('original-to-modified'),
  );
  const changes = half(diff(isObject(live) ? live : {}, modified), false, at?.from('live-to-modified'));
  return join(deletions ?? {}, changes ?? {}, []);
}
