import { LIST_KEYS, LIST_TYPE, MAP_TYPE } from '../custom/definition/markers.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { LIMITS, tooDeep } from '../value/limits.ts';
import { listAt, objectAt, stringAt, valueAt, withValueAt, type Path } from '../value/path.ts';

export { LIST_KEYS, LIST_TYPE, MAP_TYPE };

/** One node of a CRD's OpenAPI schema, as it is written. */
export interface SchemaNode {
  schema: JsonObject;
  /** Where it is in the CRD. */
  path: Path;
  /** The field that it describes: `spec.rules[].host`, with `*` for a map's values. */
  field: string;
  parent?: SchemaNode;
  /** Its name in `parent`; absent for a list's items and a map's values. */
  name?: string;
}

export const fieldIn = (holder: string, name: string): string =>
  /^[\w$-]+$/.test(name) ? (holder ? `${holder}.${name}` : name) : `${holder}[${JSON.stringify(name)}]`;

export const propertiesOf = (schema: Json | undefined): [string, JsonObject][] =>
  Object.entries(objectAt(schema, ['properties']) ?? {}).filter((entry): entry is [string, JsonObject] =>
    isObject(entry[1]),
  );

export const ancestorsOf = ({ parent }: SchemaNode): SchemaNode[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];
export const isScalarType = (schema: Json | undefined): boolean =>
  valueAt(schema, ['type']) !== 'object' && valueAt(schema, ['type']) !== 'array';
export const keysOf = (list: JsonObject): string[] => listAt(list, [LIST_KEYS]).map(String);

/** Every node of one version, each before those inside it. */
export function nodesOf(crd: Json, version: number): SchemaNode[] {
  const nodes: SchemaNode[] = [];
  const visit = (schema: Json | undefined, place: Omit<SchemaNode, 'schema'>) => {
    if (!isObject(schema)) return;
    if (place.path.length > LIMITS.nesting) throw tooDeep();
    const parent = { ...place, schema };
    const { path, field } = parent;
    nodes.push(parent);
    for (const [name, child] of propertiesOf(schema))
      visit(child, { parent, name, path: [...path, 'properties', name], field: fieldIn(field, name) });
    visit(schema['items'], { parent, path: [...path, 'items'], field: `${field}[]` });
    visit(schema['additionalProperties'], {
      parent,
      path: [...path, 'additionalProperties'],
      field: `${field}.*`,
    });
  };
  const path = ['spec', 'versions', version, 'schema', 'openAPIV3Schema'];
  visit(valueAt(crd, path), { path, field: '' });
  return nodes;
}

export const versionsOf = (crd: Json): Json[] => listAt(crd, ['spec', 'versions']);
export const storageVersionOf = (crd: Json): number =>
  Math.max(
    0,
    versionsOf(crd).findIndex((version) => valueAt(version, ['storage']) === true),
  );
export const versionNamesOf = (crd: Json): string[] =>
  versionsOf(crd).map((version) => stringAt(version, ['name']) ?? '');

/** The CRD as if this were its only version. */
export const withOneVersion = (crd: Json, version: number): Json =>
  withValueAt(
    crd,
    ['spec', 'versions'],
    [{ ...objectAt(crd, ['spec', 'versions', version]), served: true, storage: true }],
  );

export const findNode = (crd: Json, field: string): SchemaNode | undefined =>
  nodesOf(crd, storageVersionOf(crd)).find((node) => node.field === field);
