import { createCluster, runTimeline } from '../../../src/engine/index.ts';
import {
  findResourceType,
  isObject,
  jsonEqual,
  kindOf,
  listAt,
  stringAt,
  valueAt,
  withValueAt,
  type Json,
  type JsonObject,
  type Path,
  type ResourceType,
  type Schema,
} from '../../../src/engine/internal.ts';
import { KEY, sampleOf } from '../measure/places.ts';
import { fieldsOf, type Api } from './openapi.ts';
import { SPECIMENS } from './specimens.ts';

/** One field of a Go struct, at one place in a kind. */
export interface Place {
  type: ResourceType;
  struct: string;
  name: string;
  path: Path;
  schema: Schema;
  parent?: Place;
}

/** An object that today's server takes, and that keeps what it has at `path`: the field, or its one item. */
export interface Probe {
  place: Place;
  object: JsonObject;
  path: Path;
}

/** Where a rule was relaxed, it is likely to take one of these now. */
const ODD_TEXTS = ['1:_a', '_a.b', 'a.b.', 'a.b'];
const PLAIN_TEXTS = ['a', '/a', 'a.example.com/a', '192.0.2.1', 'true'];
const cluster = createCluster();

export const idOf = ({ struct, name }: Place): string => `${struct}.${name}`;

const inside = (schema: Schema): [Schema, Path] =>
  schema.items
    ? [schema.items, [0]]
    : schema.additionalProperties
      ? [schema.additionalProperties, [KEY]]
      : [schema, []];

/** Every field of a kind, wherever it has it. Its metadata and status are left out. */
function placesIn(
  type: ResourceType,
  { properties = new Map(), qualifiedName: struct = '' } = type.schema,
  path: Path = [],
  parent?: Place,
): Place[] {
  // A CRD's schema holds schemas.
  if (struct.endsWith('JSONSchemaProps')) return [];
  return [...properties].flatMap(([name, schema]: [string, Schema]) => {
    if (name === 'metadata' || (!parent && ['apiVersion', 'kind', 'status'].includes(name))) return [];
    const [place, [inner, steps]] = [
      { type, struct, name, schema, path: [...path, name], parent },
      inside(schema),
    ];
    return [place, ...placesIn(type, inner, [...place.path, ...steps], place)];
  });
}

const typeOf = (specimen: Json) => findResourceType(kindOf(specimen) ?? { apiVersion: '', kind: '' });
const specimensOf = ({ apiVersion, kind }: ResourceType) =>
  SPECIMENS.filter((specimen) => specimen['apiVersion'] === apiVersion && specimen['kind'] === kind);

/** First the places to which the specimens come nearest, where a field is likeliest to be allowed. */
export const PLACES = SPECIMENS.filter((specimen) => specimensOf(typeOf(specimen))[0] === specimen)
  .map(typeOf)
  .flatMap((type) => {
    const specimens = specimensOf(type);
    const isReached = (path: Path) => specimens.some((specimen) => valueAt(specimen, path) !== undefined);
    return placesIn(type).map((place) => {
      const missing = place.path.filter((_, depth) => !isReached(place.path.slice(0, depth))).length;
      return {
        place,
        distance: 100 * missing + 10 * Number(place.path.includes('initContainers')) + place.path.length,
      };
    });
  })
  .sort((a, b) => a.distance - b.distance)
  .map(({ place }) => place);

/** The values that a field lists, or that its description names. */
function optionsOf(api: Api, struct: string, name: string): Json[] {
  const node = valueAt(api.structs.get(struct), ['properties', name]);
  const listed = [...listAt(node, ['enum']), ...listAt(node, ['items', 'enum'])];
  const quoted = stringAt(node, ['description'])?.match(/(?<=["'`])[A-Z]\w+(?=["'`])/g) ?? [];
  return listed.length > 0 ? listed : [...new Set(quoted)];
}

/** A value with its required fields, and with one other if it is named. */
function leastOf(api: Api, schema: Schema, other?: string): Json {
  const [inner, steps] = inside(schema);
  if (steps.length > 0) return withValueAt(null, steps, leastOf(api, inner, other));
  const { properties, qualifiedName: struct = '' } = schema;
  if (!properties) return sampleOf(schema);
  const required = listAt(api.structs.get(struct), ['required']);
  const fields = [...properties].filter(([name]) => required.includes(name) || name === other);
  return Object.fromEntries(
    fields.map(([name, field]) => {
      const option = field.type === 'string' ? optionsOf(api, struct, name)[0] : undefined;
      return [name, option ?? (/path$/i.test(name) ? '/a' : leastOf(api, field))];
    }),
  );
}

/** Objects in which the field may fit: each specimen, then with each struct on the way made anew, then with a field beside it. */
function* surroundingsOf(api: Api, { type, path, struct }: Place): Generator<JsonObject> {
  const specimens = specimensOf(type);
  const build = (specimen: JsonObject, anewFrom: number, other?: string) => {
    let [object, schema] = [specimen, type.schema];
    for (const [depth, step] of path.slice(0, -1).entries()) {
      schema = schema.properties?.get(String(step)) ?? inside(schema)[0];
      const at = path.slice(0, depth + 1);
      const isLast = depth === path.length - 2;
      if (depth >= anewFrom || valueAt(object, at) === undefined)
        object = withValueAt(object, at, leastOf(api, schema, isLast ? other : undefined));
    }
    return object;
  };
  for (let depth = path.length - 1; depth > 0; depth--)
    for (const specimen of specimens) yield build(specimen, depth);
  if (path.length === 1) yield* specimens;
  else for (const other of fieldsOf(api, struct)) yield build(specimens[0] ?? {}, path.length - 2, other);
}

const predict = (object: JsonObject) =>
  runTimeline({ cluster, steps: [{ action: 'create', manager: 'probe', object }] })[0];

/** Values of which one should be valid, and then others to try in its place. */
function candidatesFor(api: Api, { schema: field, struct, name }: Place): [Json[], Json[]] {
  const [schema, options] = [field.items ?? field, optionsOf(api, struct, name)];
  if (schema.properties)
    return [[undefined, ...schema.properties.keys()].map((other) => leastOf(api, schema, other)), []];
  if (schema.type === 'integer') return [[1, 3600, 30_000], [0]];
  if (schema.type === 'boolean') return [[true, false], []];
  if (schema.type !== 'string' || schema.format) return [[leastOf(api, schema)], []];
  return [
    [...options, ...PLAIN_TEXTS],
    [...options, ...ODD_TEXTS],
  ];
}

/** The engine is quicker than a server at finding objects that are valid. The server has the last word. */
export function probesOf(api: Api, place: Place): Probe[] {
  const path = place.schema.items ? [...place.path, 0] : place.path;
  const tried = [
    ...new Map([...surroundingsOf(api, place)].map((object) => [JSON.stringify(object), object])).values(),
  ];
  const fits = (object: JsonObject) => {
    const [sent, kept] = [valueAt(object, path), valueAt(predict(object)?.object, path)];
    return isObject(sent) ? kept !== undefined : jsonEqual(kept, sent);
  };
  const [first, rest] = candidatesFor(api, place);
  const written = specimensOf(place.type).filter((specimen) => valueAt(specimen, path) !== undefined);
  const valid = [
    ...written,
    ...tried.flatMap((object) => first.map((value) => withValueAt(object, path, value))),
  ].find(fits);
  if (!valid) return [];
  // The refusal of a wrong value may list the right ones.
  const refusal = predict(withValueAt(valid, path, 'wrong'))?.faults?.find(
    ({ type }) => type === 'Unsupported value',
  );
  const listed = refusal?.detail?.match(/(?<=")\w+(?=")/g) ?? [];
  const others = [...new Set([...rest, ...listed])].filter((value) => value !== valueAt(valid, path));
  return [valid, ...others.map((value) => withValueAt(valid, path, value)).filter(fits)].map((object) => ({
    place,
    object,
    path,
  }));
}
