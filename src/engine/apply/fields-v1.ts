import { applyKeys } from '../schema/merging.ts';
import { fieldSchema, type Schema } from '../schema/model.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { fieldSet, LEAF, type FieldSet } from './field-set.ts';
import { keyOfSelector, selectorOf } from './keys.ts';

/** Keys that are certainly written as we would write them, which spares parsing them. */
const CANONICAL = /^(?:k:\{"\w+":(?:"[\w ./:@=+-]*"|[1-9]\d*|0)\}|v:"[\w ./:@=+-]*")$/;

const isAtomic = (schema: Schema | undefined) =>
  schema?.type === 'array' ? !applyKeys(schema) : schema?.mapType === 'atomic';

function readNode(fields: Json | undefined, schema: Schema | undefined): FieldSet {
  if (!isObject(fields)) throw new PatchError('invalid-fields', 'In FieldsV1, every value is an object.');
  let children: Map<string, FieldSet> | undefined;
  let member = false;
  for (const key in fields) {
    if (key === '.') member = true;
    else if (key[1] !== ':')
      throw new PatchError('invalid-fields', `\`${key.slice(0, 100)}\` is no FieldsV1 key.`);
    else if (key[0] === 'f')
      (children ??= new Map()).set(key, readNode(fields[key], schema && fieldSchema(schema, key.slice(2))));
    else
      (children ??= new Map()).set(
        CANONICAL.test(key) ? key : keyOfSelector(selectorOf(key)),
        readNode(fields[key], schema?.items),
      );
  }
  // Whoever owned a part of a field that has since become atomic owns all of it.
  return children && !isAtomic(schema) ? { member, children } : LEAF;
}

export function readFieldsV1(fields: Json | undefined, schema: Schema): FieldSet | undefined {
  return fieldSet(false, readNode(fields ?? {}, schema).children);
}

export function writeFieldsV1(set: FieldSet | undefined): JsonObject {
  if (!set?.children) return {};
  const fields: JsonObject = set.member ? { '.': {} } : {};
  set.children.forEach((child, key) => (fields[key] = child.children ? writeFieldsV1(child) : {}));
  return fields;
}
