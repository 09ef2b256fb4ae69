import { subsetAt } from '../../apply/field-set.ts';
import { fieldKey, itemKey } from '../../apply/keys.ts';
import { applyKeys } from '../../schema/merging.ts';
import { fieldSchema, type Schema } from '../../schema/model.ts';
import type { Json } from '../../value/json.ts';
import { childAt, type Path } from '../../value/path.ts';
import { readEntries, type Entry } from './entries.ts';

/** The field set keys that lead to a position, as far as ownership goes: it stops at an atomic map or list. */
function keysTo(object: Json, root: Schema, path: Path): string[] {
  const keys: string[] = [];
  let [value, schema]: [Json | undefined, Schema | undefined] = [object, root];
  for (const step of path) {
    value = childAt(value, step);
    const listKeys = applyKeys(schema);
    const key: string | undefined =
      typeof step === 'string'
        ? schema?.mapType === 'atomic'
          ? undefined
          : fieldKey(step)
        : listKeys && itemKey(value ?? null, listKeys, schema?.items);
    if (key === undefined) break;
    keys.push(key);
    schema = typeof step === 'string' ? fieldSchema(schema, step) : schema?.items;
  }
  return keys;
}

export type Owner = Omit<Entry, 'fields'>;

/** Tells who owns each position of an object. With `within`, owning anything inside it counts too. */
export function ownersOf(object: Json, schema: Schema): (path: Path, within?: boolean) => Owner[] {
  const entries = readEntries(object, schema);
  return (path, within = false) => {
    const keys = keysTo(object, schema, path);
    return entries.filter(({ fields }) => {
      const subset = subsetAt(fields, keys);
      return subset && (within || subset.member);
    });
  };
}
