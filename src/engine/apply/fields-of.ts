import { applyKeys } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import { hasKeys, isObject, type Json } from '../value/json.ts';
import { fieldSet, LEAF, type FieldSet } from './field-set.ts';
import { fieldKey, itemKeys } from './keys.ts';

function collect(value: Json, schema: Schema | undefined, isEntry: boolean): FieldSet | undefined {
  if (typeof value !== 'object' || value === null) return LEAF;
  const children = new Map<string, FieldSet>();
  if (isObject(value)) {
    if (schema?.mapType === 'atomic' || !hasKeys(value)) return LEAF;
    for (const name in value) {
      const declared = schema?.properties?.get(name);
      const child = collect(value[name] ?? null, declared ?? schema?.additionalProperties, !declared);
      if (child) children.set(fieldKey(name), child);
    }
    return fieldSet(isEntry, children);
  }
  const keys = applyKeys(schema);
  if (!keys) return LEAF;
  itemKeys(value, keys, schema?.items).forEach((key, index) => {
    children.set(
      key,
      children.has(key) ? LEAF : (collect(value[index] ?? null, schema?.items, true) ?? LEAF),
    );
  });
  return fieldSet(isEntry, children);
}

/** What applying a value claims: its leaves, its list items and its free-form map entries, but no declared field that merely holds them. */
export const fieldsOf = (value: Json, schema: Schema): FieldSet | undefined =>
  fieldSet(false, collect(value, schema, false)?.children);
