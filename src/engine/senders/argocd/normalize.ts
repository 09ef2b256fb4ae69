import { decodeTyped } from '../../decode/typed.ts';
import type { ServedType } from '../../kinds/model.ts';
import { compareText } from '../../value/go-text.ts';
import { canonicalJson, getKey, isObject, type Json, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { listAt, valueAt, withValueAt } from '../../value/path.ts';
import { contentOf } from '../tools/differences.ts';
import { withoutStringData } from '../tools/metadata.ts';
import { isInClientGo } from '../tools/requests.ts';

/** `value` with only the fields that `shape` has. List items pair by position, and extra ones stay. */
export function trimmedTo(shape: Json | undefined, value: Json): Json {
  if (Array.isArray(shape) && Array.isArray(value))
    return value.map((item, index) => trimmedTo(shape[index], item));
  if (!isObject(shape) || !isObject(value)) return value;
  const shared = Object.entries(value).filter(([key]) => getKey(shape, key) !== undefined);
  return Object.fromEntries(shared.map(([key, child]) => [key, trimmedTo(getKey(shape, key), child)]));
}

function throughGoType(
  object: JsonObject,
  type: ServedType,
  defaults?: ServedType['model']['defaults'],
): JsonObject {
  const decoded = isInClientGo(type)
    ? attempt(() => decodeTyped(object, type.schema, defaults ?? {}))
    : undefined;
  if (!decoded || decoded instanceof PatchError) return object;
  // One unknown field makes Argo CD leave the whole object as written. Defaults still come, as a patch.
  if (decoded.unknown.length > 0 && !defaults) return object;
  return decoded.unknown.reduce(
    (kept, path) => withValueAt(kept, path, valueAt(object, path)),
    decoded.stored,
  );
}

export const CLAIMS = ['spec', 'volumeClaimTemplates'];

/** The server gives each claim template an `apiVersion` and a `kind` as it converts it, which is no default. */
export function withDefaults(object: JsonObject, type: ServedType): JsonObject {
  const paths = listAt(object, CLAIMS).flatMap((_, index) =>
    ['apiVersion', 'kind'].map((field) => [...CLAIMS, index, field]),
  );
  return paths.reduce(
    (filled, path) => withValueAt(filled, path, valueAt(object, path)),
    throughGoType(object, type, type.model.defaults ?? {}),
  );
}

function inCanonicalOrder(value: Json): Json {
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, inCanonicalOrder(child)]));
  return Array.isArray(value)
    ? value.map(inCanonicalOrder).sort((a, b) => compareText(canonicalJson(a), canonicalJson(b)))
    : value;
}

/** An object as Argo CD compares it. A built-in kind has canonical quantities, and no empty fields. */
export function normalized(written: JsonObject, type: ServedType): JsonObject {
  const content = withoutStringData(contentOf(written));
  const object = trimmedTo(content, throughGoType(content, type)) as JsonObject;
  if (!isInClientGo(type)) return object;
  if (type.kind === 'Endpoints')
    return withValueAt(
      object,
      ['subsets'],
      inCanonicalOrder(listAt(withDefaults(object, type), ['subsets'])),
    );
  return type.kind.endsWith('Role') && listAt(object, ['rules']).length === 0
    ? withValueAt(object, ['rules'], undefined)
    : object;
}
