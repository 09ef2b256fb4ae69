import { setOfPaths, type FieldSet } from '../apply/field-set.ts';
import { fieldKey } from '../apply/keys.ts';
import type { ServedType } from '../kinds/model.ts';
import type { Cursor } from '../value/trace.ts';
import { jsonEqual, type JsonObject } from '../value/json.ts';
import { valueAt, withValueAt, type Path } from '../value/path.ts';
import { decodeObject } from './hold.ts';
import type { Subresource } from './request.ts';

export function hasSubresource(type: ServedType, subresource: Subresource): boolean {
  if (subresource === 'status') return type.hasStatus;
  return (subresource === 'scale' ? type.scale : type.model.endpoints?.[subresource]) !== undefined;
}

function ignoredPaths(type: ServedType, subresource: Subresource | undefined): Path[] {
  if (subresource === 'status') return [['spec'], ...(type.model.statusIgnores ?? [])];
  return type.hasStatus ? [['status']] : [];
}

const STATUS_ONLY = setOfPaths([['f:status']]);

/** The fields that a write to this endpoint cannot own. */
export function ignoredFields(type: ServedType, subresource: Subresource | undefined): FieldSet | undefined {
  // A resize comes to own whatever it sends, even what the server then throws away.
  if (subresource === 'resize') return undefined;
  const paths =
    subresource === 'status'
      ? (type.model.unowned?.status ?? ignoredPaths(type, subresource))
      : type.model.unowned?.main;
  if (!paths) return type.hasStatus ? STATUS_ONLY : undefined;
  return setOfPaths(paths.map((path) => path.map((name) => fieldKey(String(name)))));
}

/** Puts back what the endpoint may not change: `status` on the main resource, and the rest on `status`. */
export function keepOtherHalf(
  object: JsonObject,
  old: JsonObject | undefined,
  type: ServedType,
  subresource: Subresource | undefined,
  at?: Cursor,
): JsonObject {
  if (!old && type.model.createsStatus) return object;
  const base = old ?? (type.origin === 'built-in' ? decodeObject({}, type) : {});
  const isCustomStatus = subresource === 'status' && type.origin !== 'built-in';
  const paths = isCustomStatus
    ? Object.keys({ ...object, ...base }).flatMap((key) => (key === 'status' ? [] : [[key]]))
    : ignoredPaths(type, subresource);
  return paths.reduce((kept, path) => {
    const sent = valueAt(kept, path);
    const stored = valueAt(base, path);
    if (at && sent !== undefined && !jsonEqual(sent, stored))
      path.reduce((cursor, step) => cursor.into(step), at).report('ignore-other-subresource');
    return withValueAt(kept, path, stored);
  }, object);
}
