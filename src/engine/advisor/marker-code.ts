import { goString } from '../export/go-change.ts';
import { compactJson } from '../text/format.ts';
import type { Json } from '../value/json.ts';
import { listAt, stringAt, valueAt } from '../value/path.ts';
import { injectedDefaultOf, injectedKeyOf, type FieldMarking } from './markings.ts';
import {
  ancestorsOf,
  fieldIn,
  findNode,
  keysOf,
  LIST_TYPE,
  MAP_TYPE,
  nodesOf,
  storageVersionOf,
  type SchemaNode,
} from './nodes.ts';

/** A marker is a Go comment, which a line break would end. */
const word = (text: string) => (/^[\w.-]+$/.test(text) ? text : JSON.stringify(text));

function markersOf({ schema, field }: SchemaNode): string[][] {
  const [listType, mapType] = [stringAt(schema, [LIST_TYPE]), stringAt(schema, [MAP_TYPE])];
  if (mapType !== undefined)
    return [[field, `+${schema['properties'] ? 'structType' : 'mapType'}=${word(mapType)}`]];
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
    [field, `+listType=${word(listType)}`, ...keysOf(schema).map((key) => `+listMapKey=${word(key)}`)],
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

function strategyFor({ schema }: SchemaNode, { marking }: FieldMarking): string {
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

/** The body of a resource configurator for the chosen markings. `crd` is without them. Terraform's names are guessed where they are not given. */
export function upjetConfiguration(
  crd: Json,
  markings: readonly FieldMarking[],
  terraformPaths?: ReadonlyMap<string, string[]>,
): string {
  return markings
    .flatMap((chosen) => {
      const node = /^(?:spec\.forProvider|status\.atProvider)\./.test(chosen.field)
        ? findNode(crd, chosen.field)
        : undefined;
      // upjet has no setting that works for a struct.
      if (!node || node.schema['properties']) return [];
      const fields = [node, ...ancestorsOf(node)]
        .filter(({ name }) => name !== undefined)
        .reverse()
        .slice(2);
      const names = terraformPaths?.get(node.field) ?? fields.map(({ name = '' }) => snakeCase(name));
      if (chosen.marking.as === 'embed') {
        const wildcards = (parts: (string | undefined)[]) =>
          goString(
            parts
              .map((part, depth) =>
                depth < parts.length - 1 && fields[depth]?.schema['type'] === 'array' ? `${part}[*]` : part,
              )
              .join('.'),
          );
        return [
          `r.AddSingletonListConversion(${wildcards(names)}, ${wildcards(fields.map(({ name }) => name))})\n`,
        ];
      }
      const caveat =
        chosen.marking.as === 'map'
          ? '// upjet makes nested fields optional: give each key a default or make it required, or the server rejects the CRD.\n'
          : chosen.marking.as === 'inject' && !injectedDefaultOf(node.schema)
            ? '// A constant default would make items collide: make the key required, or the server rejects the CRD.\n'
            : '';
      return [
        `${caveat}r.ServerSideApplyMergeStrategies[${goString(names.join('.'))}] = config.MergeStrategy{\n\t${strategyFor(node, chosen)},\n}\n`,
      ];
    })
    .join('\n');
}
