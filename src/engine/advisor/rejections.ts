import { code } from '../explain/wording.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { isReadyKey } from './keys.ts';
import {
  ancestorsOf,
  isScalarType,
  keysOf,
  LIST_KEYS,
  LIST_TYPE,
  MAP_TYPE,
  propertiesOf,
  type SchemaNode,
} from './nodes.ts';

/** Where below the node the fault is, and what it is. */
type Rejection = [Path, string];

function* markerValues(schema: JsonObject): Generator<Rejection> {
  const markers = [
    [LIST_TYPE, 'array', ['atomic', 'set', 'map']],
    [MAP_TYPE, 'object', ['atomic', 'granular']],
  ] as const;
  for (const [marker, type, values] of markers) {
    const value = schema[marker] ?? undefined;
    if (value === undefined) continue;
    if (!values.some((known) => known === value))
      yield [
        [marker],
        `\`${marker}\` is ${code(value)}, and must be exactly one of ${values.map(code).join(', ')}.`,
      ];
    if (schema['type'] !== type) yield [[marker], `\`${marker}\` needs \`type: ${type}\`.`];
  }
  if (keysOf(schema).length > 0 && schema[LIST_TYPE] !== 'map')
    yield [[LIST_KEYS], `Keys need \`${LIST_TYPE}: map\`.`];
  if (
    (schema[LIST_TYPE] === 'set' || schema[LIST_TYPE] === 'map') &&
    valueAt(schema, ['items', 'nullable']) === true
  ) {
    yield [['items', 'nullable'], `The items of a ${code(schema[LIST_TYPE])} list cannot be nullable.`];
  }
}

function* mapList(list: JsonObject): Generator<Rejection> {
  const keys = keysOf(list);
  if (keys.length === 0) yield [[LIST_TYPE], `A \`map\` list needs at least one key in \`${LIST_KEYS}\`.`];
  if (new Set(keys).size < keys.length) yield [[LIST_KEYS], 'A key is listed twice.'];
  if (valueAt(list, ['items', 'type']) !== 'object')
    return yield [[LIST_TYPE], 'The items of a `map` list must have `type: object`. For scalars, use `set`.'];
  for (const key of new Set(keys)) {
    const path = ['items', 'properties', key];
    const schema = objectAt(list, path);
    if (!schema) yield [[LIST_KEYS], `The key ${code(key)} is not a direct property of the items.`];
    if (schema && !isScalarType(schema)) yield [path, `The key ${code(key)} must be a scalar.`];
    if (schema && !isReadyKey(list, key))
      yield [path, `The key ${code(key)} must be required or have a default.`];
    if (schema?.['nullable'] === true) yield [path, `The key ${code(key)} cannot be nullable.`];
  }
}

function* setList(list: JsonObject): Generator<Rejection> {
  const items = objectAt(list, ['items']) ?? {};
  const isGranular =
    items['type'] === 'object'
      ? items[MAP_TYPE] !== 'atomic'
      : items['type'] === 'array' && (items[LIST_TYPE] ?? 'atomic') !== 'atomic';
  if (isGranular)
    yield [[LIST_TYPE], 'The items of a `set` must be scalars, or atomic. For objects, use `map` with keys.'];
}

function* inJunctions(schema: Json | undefined, path: Path, isInside: boolean): Generator<Rejection> {
  if (!isObject(schema)) return;
  const marker =
    [LIST_TYPE, MAP_TYPE].find((name) => Object.hasOwn(schema, name)) ??
    (keysOf(schema).length > 0 ? LIST_KEYS : undefined);
  if (isInside && marker)
    yield [
      [...path, marker],
      `\`${marker}\` cannot stand inside \`allOf\`, \`anyOf\`, \`oneOf\` or \`not\`. Move it to the field itself.`,
    ];
  const branches = ['allOf', 'anyOf', 'oneOf'].flatMap((name) =>
    listAt(schema, [name]).map((_, index) => [name, index]),
  );
  const fields = isInside ? [['items'], ...propertiesOf(schema).map(([name]) => ['properties', name])] : [];
  for (const steps of [...branches, ['not'], ...fields])
    yield* inJunctions(valueAt(schema, steps), [...path, ...steps], true);
}

function* transitionRules(node: SchemaNode): Generator<Rejection> {
  for (const [index, validation] of listAt(node.schema, ['x-kubernetes-validations']).entries()) {
    const rule = (stringAt(validation, ['rule']) ?? '').replaceAll(
      /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g,
      '',
    );
    const list =
      /(?<![\w.])oldSelf\b/.test(rule) &&
      ancestorsOf(node).find(({ schema }) => schema['type'] === 'array' && schema[LIST_TYPE] !== 'map');
    if (list)
      yield [
        ['x-kubernetes-validations', index],
        `A rule with \`oldSelf\` needs the old item, so ${code(list.field)} must be a \`map\` list.`,
      ];
  }
}

/** What the server refuses in the markers of one node. */
export function rejectionsOf(node: SchemaNode): Rejection[] {
  const { schema } = node;
  const ofList =
    schema[LIST_TYPE] === 'map' ? mapList(schema) : schema[LIST_TYPE] === 'set' ? setList(schema) : [];
  return [...markerValues(schema), ...ofList, ...inJunctions(schema, [], false), ...transitionRules(node)];
}
