import { applyKeys } from '../schema/merging.ts';
import { fieldSchema, type Schema } from '../schema/model.ts';
import { formatAddress, type Selector } from '../value/path.ts';
import { goLiteral, goTypeName, goValue } from '../value/go-text.ts';
import { repeats } from '../value/collections.ts';
import { describeType, isObject, type Json } from '../value/json.ts';
import { PatchError, type PatchErrorCode } from '../value/patch-error.ts';
import { formatField, itemKey, selectorOf } from './keys.ts';

/** A step down: a field's name, an index, or an item's key wrapped in a list. */
type Step = string | number | [string];

const EXPECTED = {
  string: 'string',
  integer: 'numeric (int or float)',
  number: 'numeric (int or float)',
  boolean: 'boolean',
  array: 'list',
  object: 'map',
};

function fits(value: Json, type: keyof typeof EXPECTED): boolean {
  if (type === 'array') return Array.isArray(value);
  if (type === 'object') return isObject(value);
  return type === 'integer' || type === 'number'
    ? typeof value === 'number' || typeof value === 'bigint'
    : typeof value === type;
}

function keyFault(item: Json, keys: readonly string[]): string {
  if (keys.length === 0) {
    const what = item === null ? 'an explicit null' : `a ${Array.isArray(item) ? 'list' : 'map'} type`;
    return Array.isArray(item)
      ? 'not supported: associative list with lists as elements'
      : `associative list without keys has an element that's ${what}`;
  }
  if (item === null) return 'associative list with keys may not have a null element';
  if (!isObject(item)) return 'associative list with keys may not have non-map elements';
  return `associative list with keys has an element that omits all key fields [${keys.map((key) => `"${key}"`).join(' ')}] (and doesn't have default values for any key fields)`;
}

/** Kubernetes prints the wrong value in another way for each type that it expected. */
function asGoShowsIt(value: Json, expected: Schema['type']): string {
  if (expected === 'string') return `&value.valueUnstructured{Value:${goLiteral(value)}}`;
  return expected === 'integer' || expected === 'number' ? goTypeName(value) : `&{${goValue(value)}}`;
}

const MOST_FAULTS = 20;

/** Refuses a value whose fields cannot be tracked: an unknown field, a wrong type, an item with no key or a repeated one. */
export function checkTyped(root: Json, rootSchema: Schema, { allowDuplicates = false } = {}): void {
  const faults: PatchError[] = [];
  const steps: Step[] = [];
  function report(code: PatchErrorCode, advice: string, upstream: string): void {
    if (faults.length >= MOST_FAULTS) return;
    const path = steps.map((step): Selector => (Array.isArray(step) ? selectorOf(step[0]) : step));
    faults.push(
      new PatchError(code, `\`${formatAddress(path)}\` ${advice}.`, {
        path,
        upstream: `${formatField(path)}: ${upstream}`,
      }),
    );
  }

  function checkList(list: Json[], schema: Schema): void {
    const keys = applyKeys(schema);
    const isRepeat = keys && !allowDuplicates ? repeats<string>() : undefined;
    for (let index = 0; index < list.length; index++) {
      const item = list[index] ?? null;
      const key = keys && itemKey(item, keys, schema.items);
      if (keys && key === undefined) {
        const lacks =
          keys.length > 0
            ? `has an item without its key \`${keys.join('`, `')}\``
            : 'is a set, which can only hold plain values';
        return report('missing-merge-key', lacks, `element ${index}: ${keyFault(item, keys)}`);
      }
      if (key !== undefined && isRepeat?.(key)) {
        const name = formatField([selectorOf(key)]);
        report(
          'duplicate-key',
          `has two items with the key \`${name}\`, and apply needs each to be unique`,
          `duplicate entries for key ${name}`,
        );
      }
      steps.push(key === undefined ? index : [key]);
      check(item, schema.items);
      steps.pop();
    }
  }

  function check(value: Json, schema: Schema | undefined): void {
    if (value === null || !schema) return;
    const isScalarOnly =
      schema.format === 'quantity' || (schema.intOrString && schema.goPointer !== undefined);
    if (schema.type ? !fits(value, schema.type) : isScalarOnly && typeof value === 'object') {
      const expected = schema.type ? EXPECTED[schema.type] : 'any scalar';
      return report(
        'type-mismatch',
        `is ${describeType(value)}, and must be of type ${schema.type ?? 'string or number'}`,
        `expected ${expected}, got ${asGoShowsIt(value, schema.type)}`,
      );
    }
    if (Array.isArray(value)) return checkList(value, schema);
    if (!isObject(value)) return;
    for (const name in value) {
      const field = fieldSchema(schema, name);
      steps.push(name);
      const isUnknown = !field && (schema.properties?.size || schema.closed) && !schema.preserveUnknownFields;
      if (isUnknown) report('unknown-field', 'is not a field of this kind', 'field not declared in schema');
      else check(value[name] ?? null, field);
      steps.pop();
      if (isUnknown) return;
    }
  }

  check(root, rootSchema);
  const first = faults[0];
  if (!first) return;
  if (faults.length === 1) throw first;
  throw new PatchError(first.code, first.message, {
    path: first.path,
    upstream: ['errors:', ...faults.map(({ upstream }) => upstream)].join('\n  '),
  });
}
