import type { Json, JsonObject } from '../value/json.ts';
import { listAt, objectAt, valueAt, withValueAt } from '../value/path.ts';
import {
  isReadyKey,
  isScalarType,
  keyCandidates,
  LIST_KEYS,
  LIST_TYPE,
  losesKeys,
  MAP_TYPE,
  nodesOf,
  settingOf,
  versionNamesOf,
  versionsOf,
  type SchemaNode,
} from './nodes.ts';

/** How a field should merge. `inject` adds a key to a list's items, and `embed` turns a list of one into an object. */
export type Marking =
  | { as: 'atomic' | 'set' | 'granular' | 'inject' | 'embed' }
  | { as: 'map'; keys: string[] };
export interface FieldMarking {
  /** As the CRD names it before any marking. */
  field: string;
  marking: Marking;
  /** Absent, every version that the marking fits. */
  version?: string;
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

function withInjectedKey(list: JsonObject, fallback: string | undefined): JsonObject {
  const key = withValueAt({ type: 'string' }, ['default'], fallback);
  return withValueAt(list, ['items', 'properties', injectedKeyOf(list)], key);
}

/** The items take the list's place, and its description. */
const embedded = (list: JsonObject): JsonObject => ({
  ...objectAt(list, ['items']),
  ...Object.fromEntries(Object.entries(list).filter(([key]) => key === 'description' || key === 'nullable')),
});

function marked(schema: JsonObject, marking: Marking, isKeyless: boolean): JsonObject {
  const { as } = marking;
  if (schema['type'] !== 'array') return { ...without(schema, [LIST_TYPE], [LIST_KEYS]), [MAP_TYPE]: as };
  const list = without(schema, [MAP_TYPE]);
  if (as === 'embed') return embedded(list);
  if (marking.as === 'map')
    return isKeyless ? without(list, [LIST_TYPE], [LIST_KEYS]) : keyedBy(list, marking.keys);
  if (as === 'inject')
    return isKeyless
      ? withInjectedKey(without(list, [LIST_TYPE], [LIST_KEYS]), undefined)
      : keyedBy(withInjectedKey(list, injectedDefaultOf(list)), [injectedKeyOf(list)]);
  return { ...without(list, [LIST_KEYS], ...(as === 'set' ? [['items', 'nullable']] : [])), [LIST_TYPE]: as };
}

/** The markings that a field of this shape can take. */
export function choicesFor(schema: JsonObject): Marking['as'][] {
  if (schema['type'] !== 'array') return schema['type'] === 'object' ? ['granular', 'atomic'] : [];
  if (isScalarType(schema['items'])) return ['atomic', 'set'];
  if (valueAt(schema, ['items', 'type']) !== 'object') return ['atomic'];
  return [
    'atomic',
    ...(keyCandidates(schema).length > 0 ? (['map'] as const) : []),
    'inject',
    ...(schema['maxItems'] === 1 ? (['embed'] as const) : []),
  ];
}

const fits = (schema: JsonObject, marking: Marking) =>
  choicesFor(schema).includes(marking.as) &&
  (marking.as !== 'map' ||
    marking.keys.every((key) => keyCandidates(schema).some(({ name }) => name === key)));

/** Those of a version's `nodes` that the markings change. Of two markings for one field, the later counts. */
export function markedNodes(
  crd: Json,
  version: number,
  nodes: readonly SchemaNode[],
  markings: readonly FieldMarking[],
): Map<SchemaNode, Marking> {
  const name = versionNamesOf(crd)[version];
  const bySetting = new Map(
    markings.flatMap((chosen) => {
      const node = (chosen.version ?? name) === name && nodes.find(({ field }) => field === chosen.field);
      return node ? [[settingOf(node), chosen.marking] as const] : [];
    }),
  );
  if (bySetting.size === 0) return new Map();
  return new Map(
    nodes.flatMap((node) => {
      const marking = bySetting.get(settingOf(node));
      return marking && fits(node.schema, marking) ? [[node, marking] as const] : [];
    }),
  );
}

/** The CRD with these fields marked, and with what each marker needs. */
export function withMarkings(crd: Json, markings: readonly FieldMarking[]): Json {
  if (markings.length === 0) return crd;
  // The innermost first, since embedding a list moves everything in it.
  return versionsOf(crd)
    .flatMap((_, version) => [...markedNodes(crd, version, nodesOf(crd, version), markings)].toReversed())
    .reduce((edited, [node, marking]) => {
      const schema = objectAt(edited, node.path) ?? {};
      return withValueAt(edited, node.path, marked(schema, marking, losesKeys(node)));
    }, crd);
}
