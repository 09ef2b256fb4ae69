import { itemKeys } from '../apply/keys.ts';
import { fieldSchema, type Schema } from '../schema/model.ts';
import { canonicalJson, getKey, isObject, jsonEqual, type Json } from '../value/json.ts';
import { childAt, type Path } from '../value/path.ts';
import {
  duplicate,
  formatFieldPath,
  invalidValue,
  required,
  unsupported,
  type Fault,
} from '../validation/faults.ts';

function typeOf(value: Json): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return typeof value === 'bigint' || Number.isInteger(value) ? 'integer' : typeof value;
}

function typeFault(value: Json, schema: Schema, path: Path): Fault | undefined {
  const allowed = schema.intOrString ? ['integer', 'string'] : schema.type ? [schema.type] : undefined;
  const found = typeOf(value);
  if (
    !allowed ||
    allowed.includes(found) ||
    (found === 'integer' && schema.type === 'number') ||
    (value === null && schema.nullable)
  )
    return undefined;
  return invalidValue(
    path,
    found,
    `${formatFieldPath(path)} in body must be of type ${allowed.join(',')}: "${found}"`,
  );
}

/** Checks types, required fields and enums. A value that has not changed may stay invalid. */
export function checkValues(
  value: Json,
  old: Json | undefined,
  schema: Schema | undefined,
  path: Path,
  faults: Fault[],
): void {
  if (!schema || schema.goName || jsonEqual(value, old)) return;
  const wrongType = typeFault(value, schema, path);
  if (wrongType) faults.push(wrongType);
  if (schema.enum && !schema.enum.some((option) => jsonEqual(option, value)))
    faults.push(unsupported(path, value ?? 'null', schema.enum));
  if (Array.isArray(value)) {
    const keysOf = (list: Json[]) =>
      schema.listType === 'map' ? itemKeys(list, schema.listMapKeys ?? [], schema.items) : [];
    const stored = new Map(
      keysOf(Array.isArray(old) ? old : []).map((key, index) => [key, childAt(old, index)]),
    );
    const keys = keysOf(value);
    value.forEach((item, index) =>
      checkValues(item, stored.get(keys[index] ?? ''), schema.items, [...path, index], faults),
    );
  } else if (isObject(value)) {
    for (const [name, child] of Object.entries(value))
      checkValues(child, childAt(old, name), fieldSchema(schema, name), [...path, name], faults);
    for (const name of schema.required ?? [])
      if (!Object.hasOwn(value, name)) faults.push(required([...path, name]));
  }
}

/** Checks that no set or map list repeats a key. */
export function checkUniqueness(value: Json, schema: Schema | undefined, path: Path, faults: Fault[]): void {
  if (!schema || schema.goName) return;
  if (isObject(value))
    for (const [name, child] of Object.entries(value))
      checkUniqueness(child, fieldSchema(schema, name), [...path, name], faults);
  if (!Array.isArray(value)) return;
  const counts = new Map<string, number>();
  value.forEach((item, index) => {
    checkUniqueness(item, schema.items, [...path, index], faults);
    if (schema.listType !== 'set' && (schema.listType !== 'map' || !isObject(item))) return;
    const present = (name: string) =>
      isObject(item) && getKey(item, name) !== undefined ? [[name, getKey(item, name)]] : [];
    const identity: Json =
      schema.listType === 'set'
        ? item
        : Object.fromEntries((schema.listMapKeys ?? []).toSorted().flatMap(present));
    const count = (counts.get(canonicalJson(identity)) ?? 0) + 1;
    counts.set(canonicalJson(identity), count);
    if (count === 2) faults.push(duplicate([...path, index], identity));
  });
}
