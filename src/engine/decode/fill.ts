import type { Cursor } from '../value/cursor.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';

/** Fills in one Go struct, in place, after its children. It gets the decoder's fresh copy, in which empty fields are absent. */
export type Defaulter = (object: JsonObject, at?: Cursor) => void;

/** By the qualified name of a Go struct, such as `core.v1.Probe`. */
export type Defaults = Readonly<Record<string, Defaulter | undefined>>;

/** Sets each field that is absent, or is the empty string that Go writes for "not set". */
export function fill(object: JsonObject, defaults: JsonObject, at?: Cursor): void {
  for (const name in defaults) {
    if (object[name] !== undefined && object[name] !== '') continue;
    const value = defaults[name] ?? null;
    object[name] = isObject(value) ? { ...value } : value;
    at?.into(name).report('default');
  }
}

/** The same for Go pointers, which can be set to the empty string. */
export function fillPointers(object: JsonObject, defaults: JsonObject, at?: Cursor): void {
  for (const [name, value] of Object.entries(defaults))
    if ((object[name] ?? null) === null) {
      object[name] = structuredClone(value);
      at?.into(name).report('default');
    }
}

export const filling =
  (defaults: JsonObject): Defaulter =>
  (object, at) =>
    fill(object, defaults, at);

export const fillingPointers =
  (defaults: JsonObject): Defaulter =>
  (object, at) =>
    fillPointers(object, defaults, at);

/** For numbers that Go always writes, where zero stands for "not set". */
export const fillingZeros =
  (defaults: JsonObject): Defaulter =>
  (object, at) => {
    for (const name in defaults) if (object[name] === 0) delete object[name];
    fill(object, defaults, at);
  };

/** The struct in a field, made if it is absent. */
export function structIn(object: JsonObject, name: string): JsonObject {
  const value = object[name];
  return isObject(value) ? value : (object[name] = {});
}

export const structsIn = (list: Json | undefined): JsonObject[] =>
  Array.isArray(list) ? list.filter(isObject) : [];
