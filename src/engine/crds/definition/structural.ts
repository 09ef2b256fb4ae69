import { formatFieldPath } from '../../validation/faults.ts';
import type { Field } from '../../validation/field.ts';
import { jsonEqual } from '../../value/json.ts';
import { LIST_KEYS, LIST_TYPE, MAP_TYPE } from './markers.ts';
import { branchesOf, innerSchemas, propertiesIn } from './walk.ts';

export const EMBEDDED = 'x-kubernetes-embedded-resource';
export const PRESERVES = 'x-kubernetes-preserve-unknown-fields';
const INT_OR_STRING = 'x-kubernetes-int-or-string';

/** What a branch of `allOf`, `anyOf`, `oneOf` or `not` may not say, by the server's word for its absence. */
const NOT_IN_BRANCHES = {
  empty: ['type', 'title', 'description', LIST_KEYS, 'x-kubernetes-validations'],
  undefined: ['additionalProperties', 'default', LIST_TYPE, MAP_TYPE],
  false: ['nullable', PRESERVES, EMBEDDED, INT_OR_STRING],
};

/** The one use of `type` in branches that is allowed. */
function eitherTypeBranches(schema: Field): Field[] {
  const pairs = [schema.at('anyOf'), schema.at('allOf', 0, 'anyOf')];
  return pairs
    .filter(({ value }) => jsonEqual(value, [{ type: 'integer' }, { type: 'string' }]))
    .flatMap((pair) => pair.items());
}

function checkBranch(branch: Field, excused: Field[]): void {
  if (excused.some(({ value }) => value === branch.value)) return;
  for (const [absence, names] of Object.entries(NOT_IN_BRANCHES))
    for (const keyword of names.map((name) => branch.at(name)))
      if (absence === 'false' ? keyword.value : keyword.isSet)
        keyword.forbidden(`must be ${absence} to be structural`);
  const metadata = branch.at('properties').key('metadata');
  if (metadata.isSet) metadata.forbidden('must not be specified in a nested context');
  const below = [
    ...branchesOf(branch),
    branch.at('items'),
    ...propertiesIn(branch).map(([, property]) => property),
  ];
  for (const inner of below) if (inner.isSet) checkBranch(inner, excused);
}

/** A branch can constrain only what the node itself declares. The server checks that for the root's branches alone. */
function checkDeclared(branch: Field, node: Field): void {
  if (!branch.isSet) return;
  if (!node.isSet) return void node.required(`because it is defined in ${formatFieldPath(branch.path)}`);
  for (const inner of branchesOf(branch)) checkDeclared(inner, node);
  checkDeclared(branch.at('items'), node.at('items'));
  for (const [name, property] of propertiesIn(branch))
    checkDeclared(property, node.at('properties').key(name));
}

function checkResource(schema: Field): void {
  for (const [name, type] of Object.entries({ apiVersion: 'string', kind: 'string', metadata: 'object' })) {
    const property = schema.at('properties').key(name);
    if (property.isSet && property.at('type').text !== type) property.at('type').invalid(`must be ${type}`);
  }
}

function checkNode(schema: Field, place: string): void {
  const [type, values] = [schema.at('type'), schema.at('additionalProperties')];
  const [isEmbedded, preserves, isEither] = [EMBEDDED, PRESERVES, INT_OR_STRING].map(
    (name) => schema.at(name).value === true,
  );
  if (type.text === 'array' && !schema.at('items').isSet) schema.at('items').required('must be specified');
  for (const name of isEither ? [PRESERVES, EMBEDDED] : [])
    if (schema.at(name).value) schema.at(name).invalid(`must be false if ${INT_OR_STRING} is true`);
  if (isEmbedded) {
    const needsObject = `must be object if ${EMBEDDED} is true`;
    if (!type.isSet) type.required(needsObject);
    else if (type.text !== 'object') type.invalid(needsObject);
    if (values.isSet) values.forbidden(`must not be used if ${EMBEDDED} is set`);
    if (!preserves && !schema.at('properties').isSet)
      schema.at('properties').required(`must not be empty if ${EMBEDDED} is true without ${PRESERVES}`);
    checkResource(schema);
  } else if (!type.isSet && !isEither && !preserves) type.required(`must not be empty ${place}`);
  for (const branch of branchesOf(schema)) checkBranch(branch, eitherTypeBranches(schema));
  for (const inner of innerSchemas(schema))
    checkNode(
      inner,
      `for specified ${inner.value === schema.at('items').value ? 'array items' : 'object fields'}`,
    );
}

/** Every field has one type, declared outside the junctions, so that it can be pruned, defaulted and merged. */
export function checkStructural(root: Field): void {
  checkNode(root, 'at the root');
  checkResource(root);
  for (const branch of branchesOf(root)) checkDeclared(branch, root);
  const [type, values] = root.fields('type', 'additionalProperties');
  const metadata = root.at('properties').key('metadata');
  if (values.isSet) values.forbidden('must not be used at the root');
  if (type.isSet && type.text !== 'object') type.invalid('must be object at the root');
  const saysMore =
    metadata
      .keys()
      .some((keyword) => !['type', 'default', 'properties', 'example', 'externalDocs'].includes(keyword)) ||
    propertiesIn(metadata).some(([name]) => name !== 'name' && name !== 'generateName');
  if (saysMore)
    metadata.forbidden(
      'must not specify anything other than name and generateName, but metadata is implicitly specified',
    );
}
