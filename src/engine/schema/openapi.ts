import { formatAddress, listAt, objectAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { getKey, isObject, type Json, type JsonObject } from '../value/json.ts';
import { LIMITS, tooDeep } from '../value/limits.ts';
import { PatchError } from '../value/patch-error.ts';
import { namedSchema } from './built-in.ts';
import type { Schema } from './model.ts';

const oneOf = <T extends string>(value: Json | undefined, ...allowed: T[]) =>
  allowed.find((option) => option === value);
const names = (value: Json | undefined) =>
  Array.isArray(value) ? value.filter((name) => typeof name === 'string') : undefined;
const flag = (value: Json | undefined) => (value === true ? true : undefined);

function ownKeywords(node: JsonObject): Schema {
  const keywords: Schema = {
    type: oneOf(node['type'], 'object', 'array', 'string', 'integer', 'number', 'boolean'),
    patchStrategy: oneOf(
      stringAt(node, ['x-kubernetes-patch-strategy'])?.replace('retainKeys,merge', 'merge,retainKeys'),
      'merge',
      'replace',
      'retainKeys',
      'merge,retainKeys',
    ),
    patchMergeKey: stringAt(node, ['x-kubernetes-patch-merge-key']),
    listType: oneOf(node['x-kubernetes-list-type'], 'atomic', 'set', 'map'),
    listMapKeys: names(node['x-kubernetes-list-map-keys']),
    mapType: oneOf(node['x-kubernetes-map-type'], 'atomic', 'granular'),
    default: node['default'] ?? undefined,
    nullable: flag(node['nullable']),
    required: names(node['required']),
    enum: Array.isArray(node['enum']) ? node['enum'] : undefined,
    intOrString: flag(node['x-kubernetes-int-or-string'] ?? node['format'] === 'int-or-string'),
    preserveUnknownFields: flag(node['x-kubernetes-preserve-unknown-fields']),
    closed: flag(node['additionalProperties'] === false),
    embeddedResource: flag(node['x-kubernetes-embedded-resource']),
  };
  // A CRD has thousands of nodes, and `Object.entries` takes several times as long.
  const given: Record<string, unknown> = {};
  for (const name in keywords)
    if (keywords[name as keyof Schema] !== undefined) given[name] = keywords[name as keyof Schema];
  return given;
}

/** The fields that every Kubernetes object has, whatever its schema says. */
const resourceFields = (): [string, Schema][] => [
  ['apiVersion', { type: 'string' }],
  ['kind', { type: 'string' }],
  ['metadata', namedSchema('meta.v1.ObjectMeta')],
];

export const asResource = (schema: Schema): Schema => ({
  ...schema,
  type: 'object',
  properties: new Map([...(schema.properties ?? []), ...resourceFields()]),
});

/** Reads an OpenAPI v3 schema. `$ref` resolves in its own `components`; `base` is where it stands, for errors. */
export function schemaFromOpenApi(root: Json, base: Path = []): Schema {
  const fault = (path: Path, problem: string) =>
    new PatchError('invalid-schema', `The schema at \`${formatAddress([...base, ...path])}\` ${problem}.`, {
      path: [...base, ...path],
    });
  const made = new Map<Json, Schema>();
  const fieldsOf = new Map<Json, Map<string, Schema>>();
  // Children are read from a queue, so that cycles close and long chains of `$ref` need no stack.
  const queue: (() => void)[] = [];

  function read(node: Json | undefined, path: Path): Schema {
    if (!isObject(node)) throw fault(path, 'must be an object');
    if (path.length > LIMITS.nesting) throw tooDeep();
    const known = made.get(node);
    if (known) return known;
    const schema: { -readonly [Key in keyof Schema]: Schema[Key] } = ownKeywords(node);
    made.set(node, schema);
    let [target, targetPath] = [node, path];
    for (const seen = new Set<Json>([node]); ;) {
      const reference = stringAt(target, ['$ref']) ?? stringAt(target, ['allOf', 0, '$ref']);
      if (reference === undefined) break;
      targetPath = reference.split('/').slice(1);
      const found = reference.startsWith('#') ? valueAt(root, targetPath) : undefined;
      if (!isObject(found)) throw fault(path, `refers to \`${reference}\`, which is not there`);
      if (seen.has(found)) throw fault(path, 'refers to nothing but itself');
      seen.add((target = found));
      Object.assign(schema, { ...ownKeywords(found), ...schema });
    }
    const [properties, additional, items] = [
      objectAt(target, ['properties']),
      getKey(target, 'additionalProperties'),
      getKey(target, 'items'),
    ];
    if (properties || schema.embeddedResource) {
      const shared = fieldsOf.get(target);
      const fields = (schema.properties = shared ?? new Map<string, Schema>());
      fieldsOf.set(target, fields);
      queue.push(() => {
        if (shared) return;
        for (const [name, child] of Object.entries(properties ?? {}))
          fields.set(name, read(child, [...targetPath, 'properties', name]));
        if (schema.embeddedResource) for (const [name, field] of resourceFields()) fields.set(name, field);
      });
    }
    if (additional === true) schema.additionalProperties = {};
    else if (additional)
      queue.push(
        () => (schema.additionalProperties = read(additional, [...targetPath, 'additionalProperties'])),
      );
    if (items !== undefined) queue.push(() => (schema.items = read(items, [...targetPath, 'items'])));
    if (listAt(target, ['oneOf']).length > 0 && stringAt(target, ['oneOf', 1, 'type']) === 'number')
      schema.format = 'quantity';
    return schema;
  }

  const schema = read(root, []);
  for (const task of queue) task();
  return schema;
}
