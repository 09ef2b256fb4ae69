import { isObject, withValueAt } from '../../../../src/engine/internal.ts';
import { TEXTS } from './texts.ts';

function numberFor(r, schema) {
  const bounds = [schema.minimum, schema.maximum].filter((bound) => Math.abs(bound) < 2 ** 52);
  const near = bounds.flatMap((bound) => [bound - 1, bound, bound + 1].map(Math.trunc));
  const odd = schema.type === 'number' || r.chance(0.05) ? [0.5, 2.75] : [];
  return r.pick(0, 1, 2, 2, 4, 5, 80, r.pick(-1, 3_000_000_000), ...near, ...odd);
}

/** A value that mostly suits its schema. */
export function valueFor(r, schema = {}, depth = 0) {
  const some = (make) => Array.from({ length: r.pick(0, 1, 1, 2, 2, 3) }, make);
  const offered =
    schema.enum ?? (Array.isArray(schema.example) && schema.type !== 'array' ? schema.example : []);
  if (offered.length > 0 && r.chance(0.9)) return r.pick(...offered);
  if (schema.type === 'boolean') return r.chance(0.5);
  if (schema.type === 'integer' || schema.type === 'number') return numberFor(r, schema);
  if (schema.type === 'array') return some(() => valueFor(r, schema.items, depth + 1));
  if (schema.type !== 'object') return r.chance(0.5) ? r.pick('web', 'abc', '10s') : r.pick(...TEXTS);
  if (!schema.properties)
    return Object.fromEntries(
      some(() => [r.pick('a', 'b', 'a.b/c'), valueFor(r, schema.additionalProperties || {}, depth + 1)]),
    );
  const fields = Object.entries(schema.properties);
  const share = depth > 3 ? 0 : Math.min(0.6, 2 / fields.length);
  const chosen = fields.filter(([name]) => schema.required?.includes(name) || r.chance(share));
  return Object.fromEntries(chosen.map(([name, field]) => [name, valueFor(r, field, depth + 1)]));
}

function* placesIn(value, schema, path) {
  if (!isObject(schema)) return;
  yield { value, schema, path };
  if (typeof value !== 'object' || value === null) return;
  for (const [step, child] of Array.isArray(value) ? value.entries() : Object.entries(value))
    yield* placesIn(child, schema.items ?? schema.properties?.[step] ?? schema.additionalProperties, [
      ...path,
      step,
    ]);
}

/** One change below a top-level field: a value is replaced, mistyped, dropped, added, repeated or moved. */
export function mutate(r, object, root, top) {
  const places = [...placesIn(object[top], root.properties?.[top], [top])];
  if (places.length === 0) return object;
  const { value, schema, path } = r.chance(0.25) ? places[0] : r.pick(...places);
  const put = (fresh, ...below) => withValueAt(object, [...path, ...below], fresh);
  if (path.length > 1 && r.chance(0.06)) return put(r.pick(null, 1, 1.5, 'text', true, [], {}));
  if (path.length > 1 && r.chance(0.15)) return put(undefined);
  if (Array.isArray(value) && value.length > 0)
    return put(r.pick(value.toReversed(), [...value, value[0]], [...value, valueFor(r, schema.items)]));
  const fields = isObject(value) ? Object.entries(schema.properties ?? {}) : [];
  if (fields.length === 0) return put(valueFor(r, schema));
  const [name, field] = r.pick(...fields);
  return put(valueFor(r, field, 1), name);
}

const STRUCTURE = /^(?:type|default|nullable|x-kubernetes-(?:int-or-string|preserve-unknown-fields))$/;

/** The same fields with no constraint, through which invalid values can be stored. */
export function unconstrained(schema) {
  if (!isObject(schema)) return schema === undefined ? undefined : true;
  const { properties, items, additionalProperties } = schema;
  const kept = {
    ...Object.fromEntries(Object.entries(schema).filter(([keyword]) => STRUCTURE.test(keyword))),
    properties:
      properties &&
      Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, unconstrained(field)])),
    items: unconstrained(items),
    additionalProperties: unconstrained(additionalProperties),
  };
  return JSON.parse(JSON.stringify(kept));
}
