import type { Field } from '../../validation/field.ts';
import { isObject } from '../../value/json.ts';

const JUNCTIONS = ['allOf', 'anyOf', 'oneOf'];

/** The server writes a property as `properties[name]`. */
export const propertiesIn = (schema: Field): [name: string, schema: Field][] =>
  schema
    .at('properties')
    .keys()
    .map((name) => [name, schema.at('properties').key(name)]);

const isSchema = ({ value }: Field) => isObject(value);

/** The schemas of a node's fields, items and values. */
export const innerSchemas = (schema: Field): Field[] =>
  [
    ...propertiesIn(schema).map(([, property]) => property),
    schema.at('items'),
    schema.at('additionalProperties'),
  ].filter(isSchema);

export const branchesOf = (schema: Field): Field[] =>
  [...JUNCTIONS.flatMap((name) => schema.itemsAt(name)), schema.at('not')].filter(isSchema);

/** Every node, each before those inside it. */
export function nodesIn(schema: Field, found: Field[] = []): Field[] {
  found.push(schema);
  for (const inner of [...innerSchemas(schema), ...branchesOf(schema)]) nodesIn(inner, found);
  return found;
}
