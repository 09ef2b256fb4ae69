import { getKey, isObject, setKey, type Json, type JsonObject } from './json.ts';

/** A position in one document: keys and list indexes. */
export type Path = readonly (string | number)[];

export function childAt(value: Json | undefined, step: string | number): Json | undefined {
  if (typeof step === 'number') return Array.isArray(value) ? value[step] : undefined;
  return isObject(value) ? getKey(value, step) : undefined;
}

export function valueAt(document: Json | undefined, path: Path): Json | undefined {
  let value = document;
  for (let depth = 0; depth < path.length && value !== undefined; depth++)
    value = childAt(value, path[depth] ?? '');
  return value;
}

export function objectAt(document: Json | undefined, path: Path): JsonObject | undefined {
  const value = valueAt(document, path);
  return isObject(value) ? value : undefined;
}

export function stringAt(document: Json | undefined, path: Path): string | undefined {
  const value = valueAt(document, path);
  return typeof value === 'string' ? value : undefined;
}

/** The list at `path`, or an empty one. */
export function listAt(document: Json | undefined, path: Path): Json[] {
  const value = valueAt(document, path);
  return Array.isArray(value) ? value : [];
}

/**
 * A copy with `value` at `path`, sharing everything else. Missing parents are made.
 * `undefined` removes the key or item, and changes nothing where there is none.
 */
export function withValueAt(document: JsonObject, path: Path, value: Json | undefined): JsonObject;
export function withValueAt(document: Json, path: Path, value: Json | undefined): Json;
export function withValueAt(document: Json, path: Path, value: Json | undefined): Json {
  if (value === valueAt(document, path)) return document;
  const rebuild = (current: Json | undefined, depth: number): Json | undefined => {
    const step = path[depth];
    if (step === undefined) return value;
    const child = rebuild(childAt(current, step), depth + 1);
    if (typeof step === 'number') {
      const list = Array.isArray(current) ? current : [];
      return child === undefined ? list.toSpliced(step, 1) : list.toSpliced(step, 1, child);
    }
    const copy = isObject(current) ? { ...current } : {};
    if (child === undefined) delete copy[step];
    else setKey(copy, step, child);
    return copy;
  };
  return rebuild(document, 0) ?? null;
}

/** The RFC 6901 pointer to a position. */
export function formatPointer(path: Path): string {
  return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
