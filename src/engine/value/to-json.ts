import { setKey, type Json, type JsonObject } from './json.ts';
import { LIMITS, tooDeep } from './limits.ts';

function isJson(value: unknown, depth: number): boolean {
  if (typeof value === 'string') return true;
  if (typeof value !== 'object')
    return typeof value === 'boolean' || typeof value === 'bigint' || Number.isFinite(value);
  if (value === null) return true;
  if (depth >= LIMITS.nesting) throw tooDeep();
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) if (!isJson(value[index], depth + 1)) return false;
    return true;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) if (!isJson((value as JsonObject)[key], depth + 1)) return false;
  return true;
}

const isBoxed = (value: unknown) => [String, Number, Boolean, BigInt].some((box) => value instanceof box);

function converted(given: unknown, key: string, depth: number): Json | undefined {
  const writer: unknown = typeof given === 'object' && given !== null && Reflect.get(given, 'toJSON');
  const written: unknown = typeof writer === 'function' ? writer.call(given, key) : given;
  const value: unknown = isBoxed(written) ? (written as object).valueOf() : written;
  if (value === undefined || typeof value === 'function' || typeof value === 'symbol') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (typeof value !== 'object' || value === null) return value as Json;
  if (depth >= LIMITS.nesting) throw tooDeep();
  if (Array.isArray(value))
    return Array.from(value, (item, index) => converted(item, String(index), depth + 1) ?? null);
  const object: JsonObject = {};
  for (const [name, member] of Object.entries(value)) {
    const child = converted(member, name, depth + 1);
    if (child !== undefined) setKey(object, name, child);
  }
  return object;
}

/** A JavaScript value as `JSON.stringify` would write it, but for bigints, which stay. What is JSON already is not copied. */
export function toJson<T>(value: T): T {
  return isJson(value, 0) ? value : (converted(value, '', 0) as T);
}
