import type { Cursor } from '../value/trace.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { listAt, valueAt, withValueAt, type Path } from '../value/path.ts';

/** The object with a value that admission gives it, which the trace knows as a default. */
export function withDefault(
  object: JsonObject,
  path: Path,
  value: Json | undefined,
  at?: Cursor,
): JsonObject {
  if (value === undefined || value === valueAt(object, path)) return object;
  if (at) path.reduce((cursor, step) => cursor.into(step), at).report('default');
  return withValueAt(object, path, value);
}

export const withDefaultItem = (object: JsonObject, list: Path, item: Json, at?: Cursor): JsonObject =>
  valueAt(object, list)
    ? withDefault(object, [...list, listAt(object, list).length], item, at)
    : withDefault(object, list, [item], at);
