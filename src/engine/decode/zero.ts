import type { Schema } from '../schema/model.ts';
import { hasKeys, type Json } from '../value/json.ts';

type Fields = { name: string; field: Schema }[];

/** What a struct does about the fields that a value leaves out. */
interface Plan {
  written: Fields;
  declaredDefaults: Fields;
}

const plans = new WeakMap<object, Plan>();

export function planFor(fields: ReadonlyMap<string, Schema>): Plan {
  let plan = plans.get(fields);
  if (!plan) {
    const all = [...fields].map(([name, field]) => ({ name, field }));
    plan = {
      written: all.filter(({ field }) => field.goOmitEmpty === false),
      declaredDefaults: all.filter(({ field }) => field.default),
    };
    plans.set(fields, plan);
  }
  return plan;
}

/** What Go writes for a value that nobody has set, before any default. */
export function zeroOf(schema: Schema): Json {
  if (schema.goPointer) return null;
  if (schema.properties)
    return Object.fromEntries(
      planFor(schema.properties).written.map(({ name, field }) => [name, zeroOf(field)]),
    );
  if (schema.format === 'quantity') return '0';
  if (schema.type === 'string') return schema.format ? null : '';
  if (schema.type === 'boolean') return false;
  return schema.type === 'integer' || schema.type === 'number' || schema.intOrString ? 0 : null;
}

/** Whether `omitempty` leaves the value out. */
export function isEmpty(value: Json, field: Schema): boolean {
  if (value === null) return true;
  if (field.goPointer || field.properties || field.preserveUnknownFields) return false;
  if (typeof value !== 'object') return !value;
  return Array.isArray(value) ? value.length === 0 : !hasKeys(value);
}
