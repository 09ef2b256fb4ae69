import { getKey, isObject, type Json, type JsonObject } from '../value/json.ts';
import { listAt, objectAt, valueAt, withValueAt } from '../value/path.ts';
import { isReadyKey } from './keys.ts';
import { LIST_KEYS, LIST_TYPE, MAP_TYPE, nodesOf, versionsOf } from './nodes.ts';

/** How a field should merge. `inject` adds a key to a list's items, and `embed` turns a list of one into an object. */
export type Marking =
  | { as: 'atomic' | 'set' | 'granular' | 'inject' | 'embed' }
  | { as: 'map'; keys: string[] };
export interface FieldMarking {
  field: string;
  marking: Marking;
}

/** The name that upjet's providers use, unless the items have a field of that name. */
export function injectedKeyOf(list: JsonObject): string {
  let name = 'index';
  while (valueAt(list, ['items', 'properties', name]) !== undefined) name += 'Key';
  return name;
}

/** Only one item can take a constant default without colliding with another. */
export const injectedDefaultOf = (list: JsonObject): string | undefined =>
  list['maxItems'] === 1 ? 'default' : undefined;

export function describeMarking(marking: Marking): string {
  if (marking.as === 'map')
    return `map by ${marking.keys.map((key) => `\`${key}\``).join(' and ') || 'no key'}`;
  return {
    atomic: 'atomic',
    set: 'set',
    granular: 'granular',
    inject: 'map by an injected key',
    embed: 'an embedded object',
  }[marking.as];
}

const without = (schema: JsonObject, ...paths: string[][]) =>
  paths.reduce((rest, path) => withValueAt(rest, path, undefined), schema);

function keyedBy(list: JsonObject, keys: string[]): JsonObject {
  const missing = keys.filter((key) => !isReadyKey(list, key));
  const keyed = {
    ...without(list, ['items', 'nullable'], ...keys.map((key) => ['items', 'properties', key, 'nullable'])),
    [LIST_TYPE]: 'map',
    [LIST_KEYS]: keys,
  };
  return missing.length > 0
    ? withValueAt(keyed, ['items', 'required'], [...listAt(list, ['items', 'required']), ...missing])
    : keyed;
}

function marked(schema: JsonObject, marking: Marking): JsonObject {
  const { as } = marking;
  if (schema['type'] !== 'array')
    return as === 'atomic' || as === 'granular'
      ? { ...without(schema, [LIST_TYPE], [LIST_KEYS]), [MAP_TYPE]: as }
      : schema;
  const list = without(schema, [MAP_TYPE]);
  if (marking.as === 'map') return keyedBy(list, marking.keys);
  if (as === 'embed')
    return withValueAt(objectAt(list, ['items']) ?? {}, ['description'], getKey(list, 'description'));
  if (as === 'inject') {
    const key = injectedKeyOf(list);
    return keyedBy(
      withValueAt(
        list,
        ['items', 'properties', key],
        withValueAt({ type: 'string' }, ['default'], injectedDefaultOf(list)),
      ),
      [key],
    );
  }
  return as === 'granular'
    ? schema
    : { ...without(list, [LIST_KEYS], ...(as === 'set' ? [['items', 'nullable']] : [])), [LIST_TYPE]: as };
}

/** The CRD with these fields marked in every version that has them, and with what each marker needs. */
export function withMarkings(crd: Json, markings: readonly FieldMarking[]): Json {
  const byField = new Map(markings.map(({ field, marking }) => [field, marking]));
  // The innermost first, since embedding a list moves everything in it.
  const nodes =
    byField.size === 0 ? [] : versionsOf(crd).flatMap((_, version) => nodesOf(crd, version).toReversed());
  return nodes.reduce((edited, { field, path }) => {
    const marking = byField.get(field);
    const schema = marking && valueAt(edited, path);
    return marking && isObject(schema) ? withValueAt(edited, path, marked(schema, marking)) : edited;
  }, crd);
}
