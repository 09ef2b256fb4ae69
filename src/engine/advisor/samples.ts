import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { listAt, objectAt, withValueAt } from '../value/path.ts';
import { isScalarType, keysOf, looksInjected, propertiesOf, type SchemaNode } from './nodes.ts';

/** Which of the two managers a value is for. */
export type Writer = 0 | 1;

const WORDS = ['first', 'second'] as const;
const FORMATTED = new Map([
  ['date-time', ['2025-01-01T00:00:00Z', '2025-01-02T00:00:00Z']],
  ['byte', ['Zmlyc3Q=', 'c2Vjb25k']],
]);

/** The least that the schema takes. The fields named in `own`, and a scalar itself, differ between the writers. */
function sampleOf(schema: JsonObject, writer: Writer, own: string[] = []): Json {
  const { type, minimum, format } = schema;
  const choices = listAt(schema, ['enum']);
  if (choices.length > 0) return choices[writer % choices.length] ?? null;
  if (type === 'array') return [sampleOf(objectAt(schema, ['items']) ?? {}, writer)];
  if (type === 'boolean') return writer === 0;
  if (type === 'integer' || type === 'number')
    return (typeof minimum === 'number' ? Math.ceil(minimum) : 0) + 1 + writer;
  if (type !== 'object')
    return (typeof format === 'string' && FORMATTED.get(format)?.[writer]) || WORDS[writer];
  const needed = propertiesOf(schema).filter(
    ([name]) => listAt(schema, ['required']).includes(name) || own.includes(name),
  );
  return Object.fromEntries(
    needed.map(([name, child]) => [name, sampleOf(child, own.includes(name) ? writer : 0)]),
  );
}

/** An object in which each writer has a field of its own, where the schema leaves one free. */
function shareOf(schema: JsonObject, writer: Writer, keys: string[]): Json {
  const values = objectAt(schema, ['additionalProperties']);
  if (propertiesOf(schema).length === 0) return { [WORDS[writer]]: sampleOf(values ?? {}, writer) };
  const free = propertiesOf(schema)
    .filter(([name]) => !keys.includes(name) && !listAt(schema, ['required']).includes(name))
    .sort(([, a], [, b]) => Number(isScalarType(b)) - Number(isScalarType(a)));
  return sampleOf(
    schema,
    writer,
    free.slice(writer, writer + 1).map(([name]) => name),
  );
}

/** What one writer puts in the field under test. */
export function contributionOf(schema: JsonObject, writer: Writer): Json {
  const items = objectAt(schema, ['items']);
  if (!items) return shareOf(schema, writer, []);
  if (items['type'] !== 'object') return [sampleOf(items, writer)];
  if (schema['maxItems'] === 1) return [shareOf(items, writer, keysOf(schema))];
  const scalars = propertiesOf(items)
    .filter(([, child]) => isScalarType(child) && child['default'] === undefined)
    .map(([name]) => name);
  // People set a natural key although it has a default, and leave an injected one out.
  const keys = keysOf(schema).filter((key) => scalars.includes(key) || !looksInjected(key));
  return [
    sampleOf(items, writer, [
      ...keys,
      ...scalars.filter((name) => listAt(items, ['required']).includes(name)),
      ...scalars.slice(0, 1),
    ]),
  ];
}

/** The least object that has `value` at this node, and the path to it. */
export function objectHolding(
  { parent, name }: SchemaNode,
  value: Json,
): { object: Json; path: (string | number)[] } {
  if (!parent) return { object: value, path: [] };
  const step = parent.schema['type'] === 'array' ? 0 : (name ?? 'shared');
  const rest = sampleOf(parent.schema, 0);
  const { object, path } = objectHolding(parent, withValueAt(isObject(rest) ? rest : [], [step], value));
  return { object, path: [...path, step] };
}
