import type { Schema } from '../schema/model.ts';
import type { Cursor } from '../value/trace.ts';
import { getKey, isObject, setKey, withoutNulls, type Json, type JsonObject } from '../value/json.ts';
import {
  DELETE_FROM_LIST,
  directiveOf,
  PATCH,
  RETAIN_KEYS,
  SET_ORDER,
  withoutPatchMarkers,
} from './directives.ts';
import { mergeInOrder, mergeLists, unknownPatchType, type MergeItems } from './merge-lists.ts';
import { fault, holdObjects, requireField } from './rules.ts';

/** `apply` carries a patch out. `join` merges two patches into one, keeping their nulls and directives. */
export type Mode = 'apply' | 'join';

function retainKeys(stored: JsonObject, patch: JsonObject, at?: Cursor): JsonObject {
  const listed = patch[RETAIN_KEYS];
  const names = new Set(Array.isArray(listed) ? listed : []);
  const unlisted = Object.keys(patch).find(
    (key) => patch[key] !== null && !directiveOf(key) && !names.has(key),
  );
  if (!Array.isArray(listed) || unlisted !== undefined) {
    const describe = (place: string) =>
      unlisted === undefined
        ? `\`${RETAIN_KEYS}\` in ${place} must be a list of field names.`
        : `\`${RETAIN_KEYS}\` in ${place} must name every field that the patch sets there, and leaves out \`${unlisted}\`.`;
    throw fault('invalid-retain-keys', at, describe, 'invalid patch format of retainKeys', 400);
  }
  at?.report('retain-keys', { removed: Object.keys(stored).filter((key) => !names.has(key)) });
  return Object.fromEntries(Object.entries(stored).filter(([key]) => names.has(key)));
}

function requireListOrAbsent(value: Json | undefined, at?: Cursor): Json[] | undefined {
  if (value === undefined || Array.isArray(value)) return value;
  const found = value === null ? 'nil' : isObject(value) ? 'map[string]interface {}' : typeof value;
  throw fault(
    'type-mismatch',
    at,
    (place) => `\`${SET_ORDER}\` needs ${place} and its order to be lists.`,
    `expected a []interface {}, but received a ${found}`,
  );
}

function listNamedBy(key: string, at?: Cursor): string {
  const { directive, field } = directiveOf(key) ?? {};
  if (field !== undefined) return field;
  const upstream = `invalid patch format of ${directive === SET_ORDER ? 'setElementOrder' : 'primitive'} list`;
  throw fault(
    'invalid-directive',
    at,
    (place) => `\`${key}\` in ${place} must be written \`${directive}/FIELD\`.`,
    upstream,
    400,
  );
}

const itemMerger =
  (list: Schema, mode: Mode): MergeItems =>
  (stored, patch, at) =>
    mergeMaps(stored, patch, list.items, mode, at);

function mergeValue(
  old: Json | undefined,
  value: Json,
  schema: Schema | undefined,
  key: string,
  mode: Mode,
  at?: Cursor,
): Json | undefined {
  if (isObject(old) && isObject(value)) {
    const field = requireField(schema, key, at);
    if (field.patchStrategy !== 'replace') return mergeMaps(old, value, field, mode, at);
    at?.report('replace-map', { removed: [old] });
    return value;
  }
  if (Array.isArray(old) && Array.isArray(value)) {
    const list = requireField(schema, key, at);
    return mergeLists(old, value, list, itemMerger(list, mode), at);
  }
  at?.report(value === null ? 'remove' : 'set', { removed: old === undefined ? [] : [old] });
  if (mode === 'join') return withoutPatchMarkers(value);
  return value === null ? undefined : withoutPatchMarkers(withoutNulls(value));
}

function deleteFromList(stored: Json[], values: Json[], added: Json | undefined, at?: Cursor): Json[] {
  const doomed = new Set(values);
  if (at) {
    const present = new Set(stored);
    const adding = new Set(Array.isArray(added) ? added : []);
    for (const value of doomed) {
      at.into({ value }).report('delete-from-primitive-list', { removed: present.has(value) ? [value] : [] });
      // Go takes the two keys in random order.
      if (adding.has(value)) at.into({ value }).report('undetermined');
    }
  }
  return stored.filter((value) => !doomed.has(value));
}

export function mergeMaps(
  stored: JsonObject,
  patch: JsonObject,
  schema: Schema | undefined,
  mode: Mode,
  at?: Cursor,
): JsonObject {
  const marker = patch[PATCH];
  if (marker !== undefined) {
    if (marker !== 'replace' && marker !== 'delete') throw unknownPatchType(patch, at);
    at?.report(marker === 'replace' ? 'patch-replace' : 'patch-delete', { removed: [stored] });
    const { [PATCH]: _marker, ...replacement } = patch;
    return marker === 'replace' ? replacement : {};
  }
  const result =
    mode === 'apply' && patch[RETAIN_KEYS] !== undefined ? retainKeys(stored, patch, at) : { ...stored };
  const keys = Object.keys(patch);
  let ordered: string[] | undefined;
  let deletions: string[] | undefined;
  for (const key of keys) {
    if (key[0] !== '$') continue;
    const directive = directiveOf(key)?.directive;
    if (directive && mode === 'join') result[key] = patch[key] ?? null;
    if (directive === DELETE_FROM_LIST && mode === 'apply') (deletions ??= []).push(key);
    if (directive !== SET_ORDER) continue;
    const name = listNamedBy(key, at);
    const here = at?.into(name);
    const order = requireListOrAbsent(patch[key], here) ?? [];
    const old = requireListOrAbsent(getKey(result, name), here);
    const entries = requireListOrAbsent(getKey(patch, name), here);
    const list = requireField(schema, name, here);
    const merged = mergeInOrder(old, entries, order, list, itemMerger(list, mode), here);
    if (merged) setKey(result, name, merged);
    (ordered ??= []).push(name);
  }
  for (const key of keys) {
    if (directiveOf(key) || ordered?.includes(key)) continue;
    const old = getKey(result, key);
    const merged = mergeValue(old, patch[key] ?? null, schema, key, mode, at?.into(key));
    if (merged !== undefined) setKey(result, key, merged);
    else if (old !== undefined) delete result[key];
  }
  for (const key of deletions ?? []) {
    const name = listNamedBy(key, at);
    const here = at?.into(name);
    const old = getKey(result, name);
    const values = patch[key];
    if (values === null) delete result[name];
    if (!Array.isArray(old) || !Array.isArray(values) || values.length === 0) continue;
    const list = requireField(schema, name, here);
    // Given objects, Kubernetes forgets that this is a deletion and merges them in.
    const kept = holdObjects(old, values, here)
      ? mergeLists(old, values, { ...list, patchStrategy: 'merge' }, itemMerger(list, mode), here)
      : deleteFromList(old, values, ordered?.includes(name) ? undefined : getKey(patch, name), here);
    setKey(result, name, kept);
  }
  return result;
}
