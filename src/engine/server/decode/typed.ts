import type { Schema } from '../../schema/model.ts';
import { formatAddress } from '../../value/address.ts';
import { Cursor } from '../../value/cursor.ts';
import { describeType, hasKeys, isObject, setKey, type Json, type JsonObject } from '../../value/json.ts';
import { PatchError } from '../../value/patch-error.ts';
import type { Path } from '../../value/path.ts';
import type { Rule, Trace } from '../../value/trace.ts';
import { DEFAULTS, type Defaulter } from '../defaults/index.ts';
import { readScalar } from './scalars.ts';

export interface DecodeOptions {
  trace?: Trace;
  /** Off, the result is what Go's decoder alone makes of the value. */
  defaults?: boolean;
  /** The object comes from a merge, not from JSON text, which changes the wording of errors. */
  converted?: boolean;
  /** An empty list that Go always writes stays `[]` until storage makes it `null`. */
  unstored?: boolean;
  /** A `status` that is decoded already. Most writes leave it alone, and on a Node it is most of the object. */
  storedStatus?: Json;
}

export interface Decoded {
  /** A fresh copy, except for free-form values. */
  object: JsonObject;
  unknown: Path[];
  changesInStorage?: boolean;
}

/** What a struct does about the fields that a value leaves out. */
interface Plan {
  written: { name: string; field: Schema }[];
  declaredDefaults: { name: string; field: Schema }[];
  defaulter?: Defaulter;
}

const plans = new WeakMap<object, Plan>();

function planFor(fields: ReadonlyMap<string, Schema>, goName = ''): Plan {
  let plan = plans.get(fields);
  if (!plan) {
    const all = [...fields].map(([name, field]) => ({ name, field }));
    plan = {
      written: all.filter(({ field }) => field.goOmitEmpty === false),
      declaredDefaults: all.filter(({ field }) => field.default),
      defaulter: DEFAULTS[goName],
    };
    plans.set(fields, plan);
  }
  return plan;
}

function isEmpty(value: Json, field: Schema): boolean {
  if (value === null) return true;
  if (field.goPointer || field.properties || field.preserveUnknownFields) return false;
  if (typeof value !== 'object') return !value;
  return Array.isArray(value) ? value.length === 0 : !hasKeys(value);
}

/** Most values are, and they need no decoding. */
const isPlainString = (value: Json, schema: Schema) =>
  typeof value === 'string' && schema.type === 'string' && !schema.format;

function goTypeOf(schema: Schema): string {
  if (schema.items) return `[]${goTypeOf(schema.items)}`;
  if (schema.additionalProperties) return `map[string]${goTypeOf(schema.additionalProperties)}`;
  if (schema.goName) return `v1.${schema.goName}`;
  if (schema.format === 'byte') return '[]uint8';
  return schema.type === 'integer' || schema.intOrString
    ? (schema.format ?? 'int32')
    : schema.type === 'boolean'
      ? 'bool'
      : 'string';
}

class Decoder {
  readonly unknown: Path[] = [];
  changesInStorage = false;
  private readonly path: (string | number)[] = [];
  private readonly options: DecodeOptions;

  constructor(options: DecodeOptions) {
    this.options = options;
  }

  private cursor(): Cursor | undefined {
    return this.options.trace && new Cursor(this.options.trace, { stage: 'server' }, this.path.slice());
  }

  private report(rule: Rule, removed: Json): void {
    this.cursor()?.report(rule, { removed: [removed] });
  }

  private fault(value: Json, expected: string, upstream: string): PatchError {
    const found =
      typeof value === 'object'
        ? describeType(value)
        : `${describeType(value)}, \`${String(value).slice(0, 60)}\``;
    const quote = expected === 'a string' && typeof value !== 'object' ? ' Put it in quotes.' : '';
    const path = this.path.slice();
    return new PatchError(
      'type-mismatch',
      `\`${formatAddress(path)}\` must be ${expected}, and is ${found}.${quote}`,
      { path, upstream },
    );
  }

  private wrongType(value: Json, schema: Schema, struct: Schema): PatchError {
    const names = {
      object: 'an object',
      array: 'a list',
      string: 'a string',
      integer: 'a whole number within range',
      number: 'a number',
      boolean: 'true or false',
    };
    const found = Array.isArray(value)
      ? 'array'
      : typeof value === 'boolean'
        ? 'bool'
        : typeof value === 'bigint'
          ? 'number'
          : typeof value;
    const goType = goTypeOf(schema);
    const field = this.path
      .filter((step) => typeof step === 'string')
      .slice(
        0,
        struct.properties?.has(String(this.path.findLast((step) => typeof step === 'string')))
          ? undefined
          : -1,
      );
    const converting =
      found === 'number' && goType === 'string'
        ? 'cannot convert int64 to string'
        : `unrecognized type: ${goType}`;
    const upstream = this.options.converted
      ? converting
      : `json: cannot unmarshal ${found} into Go struct field ${struct.goName}.${field.join('.')} of type ${goType}`;
    return this.fault(value, schema.type ? names[schema.type] : 'a whole number or a string', upstream);
  }

  private zero(schema: Schema): Json {
    if (schema.goPointer) return null;
    if (schema.properties) return this.struct({}, schema);
    if (schema.format === 'quantity') return '0';
    if (schema.type === 'string') return schema.format ? null : '';
    return schema.type === 'boolean'
      ? false
      : schema.type === 'integer' || schema.type === 'number' || schema.intOrString
        ? 0
        : null;
  }

  private child(step: string | number, value: Json, schema: Schema, struct: Schema): Json {
    if (isPlainString(value, schema)) return value;
    this.path.push(step);
    const decoded = this.value(value, schema, struct);
    this.path.pop();
    return decoded;
  }

  private value(value: Json, schema: Schema, struct: Schema): Json {
    if (value === null) return this.zero(schema);
    if (schema.preserveUnknownFields || value === this.options.storedStatus) return value;
    const { items, additionalProperties: values } = schema;
    if (items && Array.isArray(value))
      return value.map((item, index) => this.child(index, item, items, struct));
    if (schema.properties && isObject(value)) return this.struct(value, schema);
    if (values && isObject(value)) {
      const map: JsonObject = {};
      for (const key in value)
        setKey(
          map,
          key,
          this.child(key, value[key] ?? null, values, struct) ?? (values.format === 'byte' ? '' : null),
        );
      return map;
    }
    const scalar = readScalar(
      value,
      schema,
      schema.goPointer === undefined && this.options.defaults !== false,
    );
    if (scalar === undefined) throw this.wrongType(value, schema, struct);
    if (typeof scalar === 'object') throw this.fault(value, scalar.expected, scalar.upstream);
    if (scalar !== value) this.report('canonicalize', value);
    return scalar;
  }

  struct(value: JsonObject, schema: Schema): JsonObject {
    const fields = schema.properties as ReadonlyMap<string, Schema>;
    const object: JsonObject = {};
    for (const name in value) {
      const field = fields.get(name);
      const written = value[name] ?? null;
      if (!field) {
        this.unknown.push([...this.path, name]);
        this.cursor()
          ?.into(name)
          .report('drop-unknown', { removed: [written] });
        continue;
      }
      if (written === null) continue;
      if (written && isPlainString(written, field)) {
        object[name] = written;
        continue;
      }
      const decoded = this.child(name, written, field, schema);
      const isCollection = field.items ?? field.additionalProperties;
      const vanishes = field.goOmitEmpty || (isCollection && !this.options.unstored);
      if (!vanishes && isCollection && isEmpty(decoded, field)) this.changesInStorage = true;
      if (!vanishes || !isEmpty(decoded, field)) object[name] = decoded;
      else
        this.cursor()
          ?.into(name)
          .report('drop-empty', { removed: [written] });
    }
    const { written, declaredDefaults, defaulter } = planFor(fields, schema.goName);
    for (const { name, field } of written)
      if (object[name] === undefined) object[name] = this.child(name, null, field, schema);
    if (this.options.defaults === false) return object;
    for (const { name, field } of declaredDefaults) {
      if (object[name] || (object[name] !== undefined && field.goPointer)) continue;
      object[name] = field.default ?? null;
      this.cursor()?.into(name).report('default');
    }
    defaulter?.(object, this.cursor());
    return object;
  }
}

/** A value after the round trip through its Go struct: unknown fields and empty ones go, zero values and defaults come. */
export function decodeTyped(value: JsonObject, schema: Schema, options: DecodeOptions = {}): Decoded {
  const decoder = new Decoder(options);
  const object = decoder.struct(value, schema);
  return { object, unknown: decoder.unknown, changesInStorage: decoder.changesInStorage };
}
