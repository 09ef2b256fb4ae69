import { LIST_KEYS, LIST_TYPE, MAP_TYPE } from '../crds/definition/markers.ts';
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

/** Names that usually identify an item, the likeliest first. */
const NATURAL = [
  /^name$/,
  /^(?:key|id|uid)$/,
  /^type$/,
  /^(?:containerPort|port)$/,
  /^(?:host|hostname|path|mountPath|ip|url)$/,
  /[a-z](?:Name|Id|ID|Key)$/,
];

export interface KeyCandidate {
  name: string;
  isNatural: boolean;
  /** It is required or has a default, as the server demands of a key. */
  isReady: boolean;
}

export const looksInjected = (name: string): boolean => name.startsWith('index');

export const isReadyKey = (list: JsonObject, name: string): boolean =>
  listAt(list, ['items', 'required']).includes(name) ||
  (valueAt(list, ['items', 'properties', name, 'default']) ?? undefined) !== undefined;

/** The scalar fields of a list's items, the likeliest keys first. */
export function keyCandidates(list: JsonObject): KeyCandidate[] {
  const rank = (name: string) =>
    (NATURAL.findIndex((pattern) => pattern.test(name)) + NATURAL.length + 1) % (NATURAL.length + 1);
  return propertiesOf(list['items'])
    .filter(([, schema]) => isScalarType(schema) && !schema['x-kubernetes-preserve-unknown-fields'])
    .map(([name]) => ({ name, isNatural: rank(name) < NATURAL.length, isReady: isReadyKey(list, name) }))
    .sort(
      (a, b) =>
        Number(b.isNatural) - Number(a.isNatural) ||
        Number(b.isReady) - Number(a.isReady) ||
        rank(a.name) - rank(b.name),
    );
}

const SECTION = /^(?:spec\.(?:for|init)Provider|status\.atProvider)(?=\.)/;

export const isInProviderSection = ({ field }: SchemaNode): boolean => SECTION.test(field);

/** Other Crossplane providers have `forProvider` too, but only upjet's have `initProvider`. */
const isGenerated = (node: SchemaNode) =>
  isInProviderSection(node) &&
  valueAt(ancestorsOf(node).at(-1)?.schema, ['properties', 'spec', 'properties', 'initProvider']) !==
    undefined;

/** upjet writes a Terraform field up to three times, and one setting marks them all. This names the setting. */
export const settingOf = (node: SchemaNode): string =>
  isGenerated(node) ? node.field.replace(SECTION, 'spec.forProvider') : node.field;

/** upjet strips a list's keys under `status.atProvider`. */
export const losesKeys = (node: SchemaNode): boolean => node.field.startsWith('status.') && isGenerated(node);

/** For each node, the one that stands for its setting: its twin in `spec.forProvider`, or else itself. */
export function leaderAmong(nodes: readonly SchemaNode[]): (node: SchemaNode) => SchemaNode {
  const byField = new Map(nodes.map((node) => [node.field, node]));
  return (node) => byField.get(settingOf(node)) ?? node;
}
