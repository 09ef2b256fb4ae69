import type { Schema } from '../../schema/model.ts';
import type { GoField, Shape, Struct } from './model.ts';
import { BOOL, BYTES, FLOAT64, INT32, INT64, STRING } from './scalars.ts';
import { INT_OR_STRING, MICRO_TIME, QUANTITY, RAW, TIME } from './self-writing.ts';

const BY_FORMAT = new Map<string | undefined, Shape>(
  Object.entries({
    int32: INT32,
    int64: INT64,
    byte: BYTES,
    quantity: QUANTITY,
    'date-time': TIME,
    'micro-time': MICRO_TIME,
  }),
);
const BY_TYPE = new Map<string | undefined, Shape>(
  Object.entries({ string: STRING, boolean: BOOL, number: FLOAT64 }),
);

const structs = new WeakMap<object, Struct>();

function fieldOf([key, schema]: [string, Schema]): GoField {
  const shape = shapeOf(schema);
  // The table says only that a field is left out. For a struct, that takes `omitzero`.
  const isStruct = shape.kind === 'struct' || (shape.kind === 'leaf' && shape.trait === 'writes-itself');
  const option = isStruct && !schema.goPointer ? 'omitzero' : 'omitempty';
  return {
    name: 'Field',
    key,
    type: schema.goPointer ? { kind: 'pointer', of: shape } : shape,
    options: schema.goOmitEmpty ? [option] : [],
  };
}

/** A type of the built-in schema table, as the Go type that it was read from. */
export function shapeOf(schema: Schema): Shape {
  const { properties, items, additionalProperties } = schema;
  if (items) return { kind: 'slice', of: shapeOf(items) };
  if (additionalProperties) return { kind: 'map', key: STRING, of: shapeOf(additionalProperties) };
  if (schema.intOrString) return INT_OR_STRING;
  if (!properties) return BY_FORMAT.get(schema.format) ?? BY_TYPE.get(schema.type) ?? RAW;
  const known = structs.get(properties);
  if (known) return known;
  const struct: Struct = { kind: 'struct', fields: [] };
  structs.set(properties, struct);
  struct.fields.push(...[...properties].map(fieldOf));
  return struct;
}
