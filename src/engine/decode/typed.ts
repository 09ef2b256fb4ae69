import { fieldSchema, type Schema } from '../schema/model.ts';
import { Cursor, type Trace } from '../value/trace.ts';
import { isObject, setKey, type Json, type JsonObject } from '../value/json.ts';
import type { PartSource } from '../value/part.ts';
import { withValueAt, type Path } from '../value/path.ts';
import type { Defaults } from './fill.ts';
import { GO_NAMES } from './go-names.ts';
import { Mismatch, wrongType } from './mismatch.ts';
import { readScalar } from './scalars.ts';
import { isEmpty, planFor, zeroOf } from './zero.ts';

export interface DecodeOptions {
  trace?: Trace;
  /** Without them, a refusal says `string` for a named Go type. */
  parts?: PartSource;
  /** A `status` that is decoded already. Most writes leave it alone, and on a Node it is most of the object. */
  storedStatus?: Json;
}

export interface Decoded {
  /** A fresh copy, except for free-form values. */
  object: JsonObject;
  /** The object as storage gives it back: an empty list that Go always writes is then `null`. */
  stored: JsonObject;
  unknown: Path[];
  /** The object with the empty lists and maps that it has inside atomic values, which count as a change of owner. */
  compared?: JsonObject;
}

/** Most values are, and they need no decoding. */
const isPlainString = (value: Json, schema: Schema) =>
  typeof value === 'string' && schema.type === 'string' && !schema.format;

/** Only the core group's lists of resources are rounded up to thousandths. */
const roundsAmounts = (struct: Schema) => struct.qualifiedName?.startsWith('core.') === true;

class Decoder {
  readonly unknown: Path[] = [];
  readonly emptied: Path[] = [];
  readonly vanished: [Path, Json][] = [];
  private readonly path: (string | number)[] = [];
  private readonly root: Schema;
  private readonly defaults: Defaults;
  private readonly options: DecodeOptions;

  constructor(root: Schema, defaults: Defaults, options: DecodeOptions) {
    this.root = root;
    this.defaults = defaults;
    this.options = options;
  }

  private cursor(): Cursor | undefined {
    return this.options.trace && new Cursor(this.options.trace, { stage: 'server' }, this.path.slice());
  }

  private child(step: string | number, value: Json, schema: Schema, struct: Schema): Json {
    if (isPlainString(value, schema)) return value;
    this.path.push(step);
    const decoded = this.value(value, schema, struct);
    this.path.pop();
    return decoded;
  }

  private value(value: Json, schema: Schema, struct: Schema): Json {
    if (value === null)
      return schema.properties && !schema.goPointer ? this.struct({}, schema) : zeroOf(schema);
    if (schema.preserveUnknownFields) return value;
    if (value === this.options.storedStatus && this.path.join() === 'status') return value;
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
    const scalar = readScalar(value, schema, schema.goPointer === undefined && roundsAmounts(struct));
    if (scalar === undefined)
      throw wrongType(
        this.path.slice(),
        value,
        { schema, struct, root: this.root },
        this.options.parts?.get(GO_NAMES),
      );
    if (typeof scalar === 'object')
      throw new Mismatch(
        this.path.slice(),
        value,
        scalar.expected,
        scalar.upstream,
        `${schema.format === 'byte' ? 'error decoding from json: ' : ''}${scalar.upstream}`,
      );
    if (scalar !== value) this.cursor()?.report('canonicalize', { removed: [value] });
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
      if (!isEmpty(decoded, field)) object[name] = decoded;
      else if (field.goOmitEmpty) {
        this.cursor()
          ?.into(name)
          .report('drop-empty', { removed: [written] });
        if (field.items ?? field.additionalProperties) this.vanished.push([[...this.path, name], decoded]);
      } else {
        object[name] = decoded;
        if (field.items ?? field.additionalProperties) this.emptied.push([...this.path, name]);
      }
    }
    const { written, declaredDefaults } = planFor(fields);
    for (const { name, field } of written)
      if (object[name] === undefined) object[name] = this.child(name, null, field, schema);
    for (const { name, field } of declaredDefaults) {
      if (object[name] || (object[name] !== undefined && field.goPointer)) continue;
      object[name] = field.default ?? null;
      this.cursor()?.into(name).report('default');
    }
    this.defaults[schema.qualifiedName ?? '']?.(object, this.cursor());
    return object;
  }
}

function isInsideAtomic(schema: Schema | undefined, [step, ...rest]: Path): boolean {
  if (!schema || step === undefined) return false;
  if (
    schema.items
      ? (!schema.listType && !schema.patchMergeKey) || schema.listType === 'atomic'
      : schema.mapType === 'atomic'
  )
    return true;
  return isInsideAtomic(schema.items ?? fieldSchema(schema, String(step)), rest);
}

/** A value after the round trip through its Go struct: unknown fields and empty ones go, zero values and defaults come. */
export function decodeTyped(
  value: JsonObject,
  schema: Schema,
  defaults: Defaults,
  options: DecodeOptions = {},
): Decoded {
  const decoder = new Decoder(schema, defaults, options);
  const object = decoder.struct(value, schema);
  const stored = decoder.emptied.reduce((kept, path) => withValueAt(kept, path, null), object);
  const compared = decoder.vanished
    .filter(([path]) => isInsideAtomic(schema, path))
    .reduce((kept, [path, empty]) => withValueAt(kept, path, empty), object);
  return { object, stored, compared, unknown: decoder.unknown };
}
