import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { listAt, objectAt, stringAt, valueAt, withValueAt } from '../value/path.ts';
import { builtInType } from './built-in.ts';
import type { KindName, ResourceType, Schema } from './model.ts';
import { VERBATIM } from './newer-fields.ts';
import { Node } from './node.ts';
import { asResource, schemaFromOpenApi } from './openapi.ts';

const KIND = 'x-kubernetes-group-version-kind';

/** The cluster's fields and merge rules, with what is known here of how Go reads and writes each field. */
function overlay(
  ours: Schema | undefined,
  theirs: Schema,
  structs: Map<object, Map<string, Schema>>,
): Schema {
  if (!ours || (ours.type && theirs.type && ours.type !== theirs.type)) return { ...theirs, ...VERBATIM };
  const {
    patchStrategy,
    patchMergeKey,
    listType,
    listMapKeys,
    mapType = ours.goName === 'RawExtension' ? ours.mapType : undefined,
  } = theirs;
  const inner = (key: 'items' | 'additionalProperties') =>
    ours[key] && theirs[key] ? overlay(ours[key], theirs[key], structs) : ours[key];
  const merged = {
    ...ours,
    patchStrategy,
    patchMergeKey,
    listType,
    listMapKeys,
    mapType,
    items: inner('items'),
    additionalProperties: inner('additionalProperties'),
  };
  if (!ours.properties || !theirs.properties) return merged;
  const made = structs.get(theirs.properties);
  if (made) return { ...merged, properties: made };
  const properties = new Map<string, Schema>();
  structs.set(theirs.properties, properties);
  for (const [name, field] of theirs.properties)
    properties.set(name, overlay(ours.properties.get(name), field, structs));
  return { ...merged, properties };
}

function kindIn(mark: Json | undefined): KindName {
  const apiVersion = [stringAt(mark, ['group']), stringAt(mark, ['version'])].filter(Boolean).join('/');
  return { apiVersion, kind: stringAt(mark, ['kind']) ?? '' };
}

/** A kind that this version lacks, as the document's routes serve it. */
function routedType(
  document: Json,
  { apiVersion, kind }: KindName,
  written: JsonObject,
  schema: Schema,
): ResourceType | undefined {
  const paths = objectAt(document, ['paths']) ?? {};
  const route = Object.keys(paths).find(
    (path) => path.endsWith('/{name}') && stringAt(paths, [path, 'patch', KIND, 'kind']) === kind,
  );
  if (!route) return undefined;
  const served = {
    apiVersion,
    kind,
    plural: route.split('/').at(-2) ?? '',
    namespaced: route.includes('{namespace}'),
    hasStatus: `${route}/status` in paths,
  };
  if (valueAt(paths, [route, 'patch', 'requestBody', 'content', 'application/strategic-merge-patch+json'])) {
    const properties = new Map(
      [...(schema.properties ?? [])].map(([name, field]) => [name, { ...field, ...VERBATIM }]),
    );
    return { ...served, origin: 'built-in', schema: asResource({ ...schema, properties }) };
  }
  const root = new Node(withValueAt(written, ['properties', 'metadata'], { type: 'object' }));
  return { ...served, origin: 'crd', schema: asResource(schema), definition: { root } };
}

/** The kinds that a cluster's own OpenAPI v3 document describes. */
export function resourceTypesFromDocument(document: Json): ResourceType[] {
  const components = objectAt(document, ['components']) ?? {};
  const types = Object.entries(objectAt(components, ['schemas']) ?? {}).flatMap(([name, written]) => {
    const [mark, ...others] = listAt(written, [KIND]);
    if (!isObject(written) || !mark || others.length > 0 || valueAt(written, ['properties', 'items']))
      return [];
    const schema = schemaFromOpenApi({ $ref: `#/components/schemas/${name}`, components });
    const { apiVersion, kind } = kindIn(mark);
    const known = builtInType(apiVersion, kind);
    return (
      (known
        ? { ...known, schema: overlay(known.schema, schema, new Map()) }
        : routedType(document, { apiVersion, kind }, written, schema)) ?? []
    );
  });
  if (types.length > 0) return types;
  throw new PatchError(
    'invalid-schema',
    'This OpenAPI document describes no kind. Paste the output of `kubectl get --raw /openapi/v3/apis/GROUP/VERSION`.',
    { path: [] },
  );
}
