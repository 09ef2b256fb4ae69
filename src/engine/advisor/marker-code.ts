import { goString } from '../export/go-change.ts';
import { compactJson } from '../text/format.ts';
import type { Json } from '../value/json.ts';
import { listAt, stringAt, valueAt } from '../value/path.ts';
import {
  injectedDefaultOf,
  injectedKeyOf,
  markedNodes,
  type FieldMarking,
  type Marking,
} from './markings.ts';
import {
  ancestorsOf,
  fieldIn,
  isInProviderSection,
  keysOf,
  leaderAmong,
  LIST_TYPE,
  MAP_TYPE,
  nodesOf,
  storageVersionOf,
  type SchemaNode,
} from './nodes.ts';

/** A marker is a Go comment, which a line break would end. */
const word = (text: string) => (/^[\w.-]+$/.test(text) ? text : JSON.stringify(text));

function markersOf({ schema, field, name }: SchemaNode): string[][] {
  const heading = name === undefined ? `${field}: on the declaration of its own named type` : field;
  const [listType, mapType] = [stringAt(schema, [LIST_TYPE]), stringAt(schema, [MAP_TYPE])];
  if (mapType !== undefined)
    return [[heading, `+${schema['properties'] ? 'structType' : 'mapType'}=${word(mapType)}`]];
  if (listType === undefined) return [];
  const needs = keysOf(schema).map((key) => {
    const fallback = valueAt(schema, ['items', 'properties', key, 'default']);
    const isRequired = fallback === undefined || listAt(schema, ['items', 'required']).includes(key);
    return [
      fieldIn(`${field}[]`, key),
      isRequired ? '+kubebuilder:validation:Required' : `+kubebuilder:default=${compactJson(fallback)}`,
    ];
  });
  return [
    [heading, `+listType=${word(listType)}`, ...keysOf(schema).map((key) => `+listMapKey=${word(key)}`)],
    ...needs,
  ];
}

/** The comments that make controller-gen write this CRD's markers, each under the name of its field. */
export function kubebuilderMarkers(crd: Json): string {
  return nodesOf(crd, storageVersionOf(crd))
    .flatMap(markersOf)
    .map((lines) => lines.map((line) => `// ${line}\n`).join(''))
    .join('\n');
}

const snakeCase = (name: string) => name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function strategyFor({ schema }: SchemaNode, marking: Marking): string {
  const constant = marking.as.charAt(0).toUpperCase() + marking.as.slice(1);
  if (schema['type'] !== 'array') return `MapMergeStrategy: config.MapType${constant}`;
  const fallback = injectedDefaultOf(schema);
  const injected = `InjectedKey: config.InjectedKey{Key: ${goString(injectedKeyOf(schema))}${fallback ? `, DefaultValue: ${goString(fallback)}` : ''}}`;
  const keys =
    marking.as === 'map'
      ? `Keys: []string{${marking.keys.map(goString).join(', ')}}`
      : marking.as === 'inject'
        ? injected
        : undefined;
  const fields = keys
    ? ['MergeStrategy: config.ListTypeMap', `ListMapKeys:   config.ListMapKeys{${keys}}`]
    : [`MergeStrategy: config.ListType${constant}`];
  return `ListMergeStrategy: config.ListMergeStrategy{\n${fields.map((line) => `\t\t${line},\n`).join('')}\t}`;
}

const SINGLETON_CONVERSION = `// Converts embedded objects to Terraform's lists and back at run time. Add it once.
r.TerraformConversions = append(r.TerraformConversions, config.NewTFSingletonConversion())
`;

/** A node and the fields that hold it, outermost first, from below `spec.forProvider` or its twins. */
const fieldsDownTo = (node: SchemaNode) =>
  [node, ...ancestorsOf(node)]
    .filter(({ name }) => name !== undefined)
    .reverse()
    .slice(2);

const isCollection = ({ schema }: SchemaNode) => !schema['properties'];

/** A list or map that is the item or value of another, and so no field of a Go struct. */
const isElement = (node: SchemaNode) =>
  node.parent !== undefined && node.name === undefined && isCollection(node);

function embedding(fields: SchemaNode[], terraformNames: string[]): string {
  const pathOf = (names: (string | undefined)[]) =>
    fields
      .map((field, depth) => names[depth] + (depth < fields.length - 1 && isCollection(field) ? '[*]' : ''))
      .join('.');
  const [inTerraform, inCrd] = [pathOf(terraformNames), pathOf(fields.map(({ name }) => name))];
  return `r.AddSingletonListConversion(${goString(inTerraform)}, ${goString(inCrd)})\n`;
}

/** Why upjet has no setting for this marking. */
function obstacleTo(node: SchemaNode, { as }: Marking): string | undefined {
  if (isElement(node)) return 'it marks fields only, and this is inside another list or map';
  if ((as === 'inject' || as === 'embed') && ancestorsOf(node).some(isElement))
    return 'it cannot change a shape below a list or map that is inside another';
  return undefined;
}

/** upjet names a field once more for each list or map that is directly inside it. */
const settingPath = (node: SchemaNode, terraformNames: string[]) =>
  [node, ...ancestorsOf(node)]
    .reverse()
    .slice(3)
    .filter((step) => step.name !== undefined || isElement(step))
    .map((step) => terraformNames[fieldsDownTo(step).length - 1])
    .join('.');

function caveatFor(node: SchemaNode, marking: Marking): string {
  if (marking.as !== 'map' && marking.as !== 'inject') return '';
  if (node.field.startsWith('status.'))
    return '// upjet strips keys under status.atProvider, so this list stays atomic there.\n';
  if (marking.as === 'map')
    return '// upjet makes nested fields optional: give each key a default or make it required, or the server rejects the CRD.\n';
  return injectedDefaultOf(node.schema)
    ? ''
    : '// A constant default would make items collide: make the key required, or the server rejects the CRD.\n';
}

/** The body of a resource configurator for the chosen markings. `crd` is without them. Terraform's names are guessed where they are not given. */
export function upjetConfiguration(
  crd: Json,
  markings: readonly FieldMarking[],
  terraformPaths?: ReadonlyMap<string, string[]>,
): string {
  const version = storageVersionOf(crd);
  const nodes = nodesOf(crd, version);
  const leaderOf = leaderAmong(nodes);
  // upjet has no setting that works for a struct.
  const settings = [...markedNodes(crd, version, nodes, markings)].filter(
    ([node]) => isInProviderSection(node) && leaderOf(node) === node && !node.schema['properties'],
  );
  const statements = settings.map(([node, marking]) => {
    const obstacle = obstacleTo(node, marking);
    if (obstacle) return `// upjet has no setting for ${node.field}: ${obstacle}.\n`;
    const fields = fieldsDownTo(node);
    const names = terraformPaths?.get(node.field) ?? fields.map(({ name = '' }) => snakeCase(name));
    return marking.as === 'embed'
      ? embedding(fields, names)
      : `${caveatFor(node, marking)}r.ServerSideApplyMergeStrategies[${goString(settingPath(node, names))}] = config.MergeStrategy{\n\t${strategyFor(node, marking)},\n}\n`;
  });
  const embeds = settings.some(([node, marking]) => marking.as === 'embed' && !obstacleTo(node, marking));
  return [...statements, ...(embeds ? [SINGLETON_CONVERSION] : [])].join('\n');
}
