import { checkMergeMarkers, mentionsOldSelf } from '../crds/definition/markers.ts';
import { faultsIn } from '../validation/field.ts';
import { repeats } from '../value/collections.ts';
import { code } from '../explain/wording.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { listAt, stringAt, valueAt, type Path } from '../value/path.ts';
import {
  ancestorsOf,
  keysOf,
  LIST_KEYS,
  LIST_TYPE,
  MAP_TYPE,
  propertiesOf,
  type SchemaNode,
} from './nodes.ts';

/** Where below the node the fault is, and what it is. */
type Rejection = [Path, string];

function inMarkers(schema: JsonObject): Rejection[] {
  const isRepeat = repeats<string | undefined>();
  return faultsIn(schema, checkMergeMarkers)
    .filter(({ advice }) => !isRepeat(advice))
    .map(({ address, advice = '' }) => [address as Path, advice]);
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
    const list =
      mentionsOldSelf(stringAt(validation, ['rule']) ?? '') &&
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
  return [...inMarkers(schema), ...inJunctions(schema, [], false), ...transitionRules(node)];
}
