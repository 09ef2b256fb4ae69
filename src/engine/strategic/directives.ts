import { isObject, setKey, type Json, type JsonObject } from '../value/json.ts';

export const PATCH = '$patch';
export const RETAIN_KEYS = '$retainKeys';
export const DELETE_FROM_LIST = '$deleteFromPrimitiveList';
export const SET_ORDER = '$setElementOrder';

export type Directive = typeof PATCH | typeof RETAIN_KEYS | typeof DELETE_FROM_LIST | typeof SET_ORDER;

/** The directive that a key is, with the list that it is about. Kubernetes goes by the prefix alone. */
export function directiveOf(key: string): { directive: Directive; field?: string } | undefined {
  if (key[0] !== '$') return undefined;
  if (key === PATCH || key === RETAIN_KEYS) return { directive: key };
  const directive = key.startsWith(SET_ORDER)
    ? SET_ORDER
    : key.startsWith(DELETE_FROM_LIST)
      ? DELETE_FROM_LIST
      : undefined;
  return (
    directive && {
      directive,
      field: key[directive.length] === '/' ? key.slice(directive.length + 1) : undefined,
    }
  );
}

export const isDeletion = (item: Json | undefined): boolean => isObject(item) && item[PATCH] === 'delete';

/** A new value as Kubernetes takes it from a patch: any map with a `$patch` goes whole, and other directives stay in. */
export function withoutPatchMarkers(value: Json): Json | undefined {
  if (Array.isArray(value)) return value.map(withoutPatchMarkers).filter((item) => item !== undefined);
  if (!isObject(value)) return value;
  if (PATCH in value) return undefined;
  const kept: JsonObject = {};
  for (const [key, child] of Object.entries(value)) {
    const cleaned = withoutPatchMarkers(child);
    if (cleaned !== undefined) setKey(kept, key, cleaned);
  }
  return kept;
}
