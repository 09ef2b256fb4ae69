import type { Cursor } from '../value/trace.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';

/** Fills in one Go struct, in place, after its children. It gets the decoder's fresh copy, in which empty fields are absent. */
export type Defaulter = (object: JsonObject, at?: Cursor) => void;

/** By the qualified name of a Go struct, such as `core.v1.Probe`. */
export type Defaults = Readonly<Record<string, Defaulter | undefined>>;

/** Sets each field that is absent. A pointer to the empty string is set, and stays. */
export function fill(object: JsonObject, defaults: JsonObject, at?: Cursor): void {
  for (const name in defaults) {
    if ((object[name] ?? null) !== null) continue;
    const value = defaults[name] ?? null;
    object[name] = typeof value === 'object' ? structuredClone(value) : value;
    at?.into(name).report('default');
  }
}

export const filling =
  (defaults: JsonObject): Defaulter =>
  (object, at) =>
    fill(object, defaults, at);

/** For fields that Go always writes, where zero or the empty string stands for "not set". */
export const fillingZeros =
  (defaults: JsonObject): Defaulter =>
  (object, at) => {
    for (const name in defaults) if (!object[name]) delete object[name];
    fill(object, defaults, at);
  };

/** The struct in a field, made if it is absent. */
export function structIn(object: JsonObject, name: string): JsonObject {
  const value = object[name];
  return isObject(value) ? value : (object[name] = {});
}

/** Fills the struct at `path`, which is made if it is absent. */
export function fillAt(object: JsonObject, path: string[], defaults: JsonObject, at?: Cursor): void {
  fill(path.reduce(structIn, object), defaults, at?.into(...path));
}

export const structsIn = (list: Json | undefined): JsonObject[] =>
  Array.isArray(list) ? list.filter(isObject) : [];
