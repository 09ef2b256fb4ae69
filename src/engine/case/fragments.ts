import type { ServedType } from '../kinds/model.ts';
import { fieldSchema, type Schema } from '../schema/model.ts';
import { getKey, isObject, type Json, type JsonObject } from '../value/json.ts';
import { objectAt, withValueAt, type Path } from '../value/path.ts';

const DEEPEST_ROOT = 6;

function fits(value: Json, schema: Schema | undefined): boolean {
  if (!schema) return false;
  if (Array.isArray(value)) return schema.type === 'array' && value.every((item) => fits(item, schema.items));
  if (!isObject(value)) return true;
  if (!schema.properties && !schema.additionalProperties) return schema.type !== 'array';
  return Object.entries(value).every(([name, child]) => fits(child, fieldSchema(schema, name)));
}

/** The shallowest place in a kind where all of a fragment's fields are known: `containers` goes to the pod spec. */
export function rootOfFragment(fragment: JsonObject, schema: Schema): Path {
  if (Object.hasOwn(fragment, 'kind') || schema.preserveUnknownFields) return [];
  const queue: [Path, Schema][] = [[[], schema]];
  for (const [path, candidate] of queue) {
    if (candidate.properties && fits(fragment, candidate)) return path;
    if (path.length >= DEEPEST_ROOT) continue;
    for (const [name, child] of candidate.properties ?? [])
      if (child.properties) queue.push([[...path, name], child]);
  }
  return [];
}

/** A fragment as a whole object, with the kind and name that it leaves out. */
export function completeFragment(
  fragment: JsonObject,
  root: Path,
  type: ServedType,
  name: string,
  namespace?: string,
): JsonObject {
  const placed = withValueAt({}, root, fragment);
  const metadata = { name, ...(namespace && { namespace }), ...objectAt(placed, ['metadata']) };
  return { apiVersion: type.apiVersion, kind: type.kind, ...placed, metadata };
}

/** What an object has of the fields that a fragment names. Its lists are left out, so that the fragment's go as written, but for those that it empties. */
export function partNamedBy(fragment: Json, object: Json): Json {
  if (!isObject(fragment) || !isObject(object)) return object;
  const named = Object.entries(fragment).flatMap(([name, child]) => {
    const own = getKey(object, name);
    return own === undefined ||
      (Array.isArray(own) && child !== null && !(Array.isArray(child) && child.length === 0))
      ? []
      : [[name, partNamedBy(child, own)]];
  });
  return Object.fromEntries(named) as JsonObject;
}
