import type { Cursor } from '../../value/trace.ts';
import { getKey, isObject, jsonEqual, type Json, type JsonObject } from '../../value/json.ts';
import { withValueAt } from '../../value/path.ts';

function dropped(value: Json, [step, ...rest]: string[], at?: Cursor): Json {
  if (step === '*' && Array.isArray(value))
    return value.map((item, index) => dropped(item, rest, at?.into(index)));
  if (!isObject(value)) return value;
  let kept = value;
  for (const key of step === '*' ? Object.keys(value) : [step ?? '']) {
    const child = getKey(value, key);
    const left = child !== undefined && rest.length > 0 ? dropped(child, rest, at?.into(key)) : undefined;
    if (child !== undefined && left === undefined) at?.into(key).report('drop-gated', { removed: [child] });
    if (left !== child) kept = withValueAt(kept, [key], left);
  }
  return kept;
}

/** An object less the fields at a dotted path, in which `*` is any item or key. */
export const without = (object: JsonObject, path: string): JsonObject =>
  dropped(object, path.split('.')) as JsonObject;

/** Drops the fields of features that are off by default. One that the stored object uses already may stay. */
export function withoutGated(
  object: JsonObject,
  old: JsonObject | undefined,
  paths: readonly string[],
  at?: Cursor,
): JsonObject {
  return paths.reduce((kept, path) => {
    const isInUse = old && !jsonEqual(without(old, path), old);
    return isInUse ? kept : (dropped(kept, path.split('.'), at) as JsonObject);
  }, object);
}
