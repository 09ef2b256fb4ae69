import { writeFileSync } from 'node:fs';
import { type Json, type JsonObject } from '../../src/engine/index.ts';
import { isObject, listAt, objectAt, stringAt, valueAt } from '../../src/engine/internal.ts';
import { KUBERNETES_VERSION, program } from '../cluster/programs.ts';
import { startCluster } from '../cluster/server.ts';
import { readGoStructs, type GoField } from './go-structs.ts';

// Writes the table that src/engine/schema/built-in.ts reads, and describes.

const TABLE = new URL('../../src/engine/schema/built-in.generated.json', import.meta.url);
const MARKERS = {
  patchStrategy: 'x-kubernetes-patch-strategy',
  patchMergeKey: 'x-kubernetes-patch-merge-key',
  listType: 'x-kubernetes-list-type',
  listMapKeys: 'x-kubernetes-list-map-keys',
  mapType: 'x-kubernetes-map-type',
};
const SPECIAL = new Set(['Quantity', 'IntOrString', 'Time', 'MicroTime', 'RawExtension', 'FieldsV1']);

const cluster = await startCluster();
const get = async (path: string) => (await cluster.send('GET', path)).body;
const roots = Object.keys(objectAt(await get('/openapi/v3'), ['paths']) ?? {}).filter((path) =>
  /^apis?\/(?:.+\/)?v\d/.test(path),
);
const definitions: JsonObject = {};
const resources = new Map<string, Json[]>();
for (const root of roots.sort()) {
  Object.assign(definitions, objectAt(await get(`/openapi/v3/${root}`), ['components', 'schemas']));
  resources.set(root.replace(/^apis?\//, ''), listAt(await get(`/${root}`), ['resources']));
}
cluster.stop();

/** `k8s.io/api/apps/v1.Deployment` is `io.k8s.api.apps.v1.Deployment` in OpenAPI. */
const structs = new Map(
  [...readGoStructs(program('kube-apiserver'))].map(([name, fields]) => [
    name.replace('k8s.io', 'io.k8s').replaceAll('/', '.'),
    fields,
  ]),
);
const types = new Map<string, Json>();

function markersOf(node: Json | undefined): JsonObject {
  const entries = Object.entries(MARKERS).map(
    ([name, extension]) => [name, valueAt(node, [extension])] as const,
  );
  // Lists are atomic unless something says otherwise.
  const implied = (name: string, value: Json) =>
    name === 'listType' && value === 'atomic' && !valueAt(node, [MARKERS.patchStrategy]);
  return Object.fromEntries(
    entries.flatMap(([name, value]) => (value === undefined || implied(name, value) ? [] : [[name, value]])),
  );
}

function typeOf(node: Json | undefined): string {
  const reference = stringAt(node, ['$ref']) ?? stringAt(node, ['allOf', 0, '$ref']);
  if (reference) return define(reference.slice(reference.lastIndexOf('/') + 1));
  const [type, format] = [stringAt(node, ['type']), stringAt(node, ['format'])];
  if (type === 'array') return `[]${typeOf(valueAt(node, ['items']))}`;
  if (type === 'object') return `{}${typeOf(valueAt(node, ['additionalProperties']))}`;
  return format ?? type ?? 'any';
}

function describeField(node: Json | undefined, { pointer, omitted }: GoField): Json {
  const type = `${pointer ? '*' : ''}${typeOf(node)}${omitted ? '' : '!'}`;
  const fallback = valueAt(node, ['default']);
  const isZeroValue = fallback === undefined || isObject(fallback) || (!fallback && !omitted && !pointer);
  const markers = { ...markersOf(node), ...(isZeroValue ? {} : { default: fallback }) };
  return Object.keys(markers).length > 0 ? [type, markers] : type;
}

function define(fullName: string): string {
  const [group, version, kind = ''] = fullName.split('.').slice(-3);
  const properties = objectAt(definitions, [fullName, 'properties']);
  if (!properties)
    return SPECIAL.has(kind)
      ? kind
      : stringAt(definitions, [fullName, 'type']) === 'object'
        ? 'Empty'
        : 'any';
  const name = `${group}.${version}.${kind}`;
  if (types.has(name)) return name;
  types.set(name, null);
  const fields = structs.get(fullName)?.filter((field) => field.name in properties);
  if (fields?.length !== Object.keys(properties).length)
    throw new Error(`The Go struct of ${fullName} does not match its OpenAPI.`);
  const described = Object.fromEntries(
    fields.map((field) => [field.name, describeField(properties[field.name], field)]),
  );
  types.set(name, { fields: described, ...markersOf(definitions[fullName]) });
  return name;
}

function definitionOf(apiVersion: string, kind: string): string {
  const serves = (gvk: Json) =>
    stringAt(gvk, ['kind']) === kind &&
    `${stringAt(gvk, ['group'])}/${stringAt(gvk, ['version'])}`.replace(/^\//, '') === apiVersion;
  const name = Object.keys(definitions).find((key) =>
    listAt(definitions, [key, 'x-kubernetes-group-version-kind']).some(serves),
  );
  if (!name) throw new Error(`OpenAPI does not define ${apiVersion} ${kind}.`);
  return define(name);
}

const kinds = [...resources].flatMap(([apiVersion, served]) => {
  const names = served.map((resource) => stringAt(resource, ['name']) ?? '');
  return served.flatMap((resource, index) => {
    const [plural = '', kind = ''] = [names[index], stringAt(resource, ['kind'])];
    if (plural.includes('/')) return [];
    const subresources = ['status', 'scale'].filter((name) => names.includes(`${plural}/${name}`));
    const [namespaced, shortNames] = [valueAt(resource, ['namespaced']), listAt(resource, ['shortNames'])];
    return [
      {
        apiVersion,
        kind,
        plural,
        shortNames,
        namespaced,
        subresources,
        type: definitionOf(apiVersion, kind),
      },
    ];
  });
});
definitionOf('autoscaling/v1', 'Scale');

const typeLines = [...types]
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([name, type]) => `${JSON.stringify(name)}:${JSON.stringify(type)}`);
const kindLines = kinds.map((kind) => JSON.stringify(kind));
writeFileSync(
  TABLE,
  `{"version":"${KUBERNETES_VERSION}",\n"kinds":[\n${kindLines.join(',\n')}\n],\n"types":{\n${typeLines.join(',\n')}\n}}\n`,
);
console.log(`${kinds.length} kinds, ${types.size} types`);
