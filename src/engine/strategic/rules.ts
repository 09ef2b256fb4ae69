import { fieldSchema, type Schema } from '../schema/model.ts';
import { formatAddress } from '../value/path.ts';
import type { Cursor } from '../value/trace.ts';
import { goValue } from '../value/go-text.ts';
import { describeType, getKey, isObject, type Json, type JsonObject } from '../value/json.ts';
import { PatchError, type PatchErrorCode } from '../value/patch-error.ts';

export const merges = ({ patchStrategy }: Schema) =>
  patchStrategy === 'merge' || patchStrategy === 'merge,retainKeys';
export const retainsKeys = ({ patchStrategy }: Schema) =>
  patchStrategy === 'retainKeys' || patchStrategy === 'merge,retainKeys';

/** `describe` gets the place in code quotes. */
export function fault(
  code: PatchErrorCode,
  at: Cursor | undefined,
  describe: (place: string) => string,
  upstream: string,
  status?: number,
): PatchError {
  return new PatchError(code, describe(`\`${formatAddress(at?.address ?? [])}\``), {
    path: at?.address,
    upstream,
    status,
  });
}

/** The schema of a map or list that has to be merged, which Kubernetes cannot do for a field it does not know. */
export function requireField(parent: Schema | undefined, key: string, at?: Cursor): Schema {
  const schema = fieldSchema(parent, key);
  if (schema) return schema;
  const upstream = `unable to find api field in struct ${parent?.goName ?? ''} for the json field "${key}"`;
  throw fault(
    'unknown-field',
    at,
    (place) => `${place} is not in the schema, so strategic merge cannot tell how to merge it.`,
    upstream,
  );
}

export function requireObject(value: Json, role: string): JsonObject {
  if (isObject(value)) return value;
  const message = `Strategic merge works on objects, and ${role} is ${describeType(value)}.`;
  throw new PatchError('invalid-patch', message, {
    path: [],
    upstream: 'invalid JSON document',
    status: 400,
  });
}

export function mergeKeyOf(item: Json | undefined, mergeKey: string, at?: Cursor): Json {
  const key = isObject(item) ? getKey(item, mergeKey) : undefined;
  if (key !== undefined) return key;
  const describe = (place: string) =>
    `An item of ${place} has no \`${mergeKey}\`, the merge key that says which item is meant.`;
  throw fault(
    'missing-merge-key',
    at,
    describe,
    `map: ${goValue(item)} does not contain declared merge key: ${mergeKey}`,
  );
}

export function requireMergeKey(list: Schema, at?: Cursor): string {
  if (list.patchMergeKey) return list.patchMergeKey;
  const describe = (place: string) => `${place} has no merge key, so it cannot merge items that are objects.`;
  throw fault(
    'missing-merge-key',
    at,
    describe,
    `cannot merge lists without merge key for ${list.items?.goName ?? list.items?.type}`,
  );
}

const typeOf = (value: Json) =>
  value === null
    ? 'null'
    : Array.isArray(value)
      ? 'list'
      : typeof value === 'bigint'
        ? 'number'
        : typeof value;

/** Whether the items of two lists, which must all be of one type, are objects. */
export function holdObjects(first: Json[], second: Json[], at?: Cursor): boolean {
  const sample = first.length > 0 ? first[0] : second[0];
  if (sample === undefined) {
    throw fault(
      'invalid-directive',
      at,
      (place) => `${place} is empty, so there is nothing to put in order.`,
      'no elements in any of the given slices',
    );
  }
  const type = typeOf(sample);
  if (type === 'list')
    throw fault(
      'type-mismatch',
      at,
      (place) => `${place} holds lists, which cannot be merged.`,
      'lists of lists are not supported',
      422,
    );
  const differs = (item: Json) => typeOf(item) !== type;
  if (first.some(differs) || second.some(differs)) {
    const upstream = `list element types are not identical: [${goValue(first)} ${goValue(second)}]`;
    throw fault('type-mismatch', at, (place) => `The items of ${place} are not all of one type.`, upstream);
  }
  return type === 'object';
}
