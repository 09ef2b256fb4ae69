import { Node } from '../../schema/node.ts';
import { checkOneOf } from '../../validation/checks.ts';
import type { Field, Write } from '../../validation/field.ts';
import type { JsonObject } from '../../value/json.ts';
import { attemptCheck, runtimeOf, type Runtime } from '../instance.ts';
import { RULES } from '../rules.ts';
import { checkDefaults } from './defaults.ts';
import { checkMergeMarkers, LIST_TYPE } from './markers.ts';
import { checkNames, checkRuleFields, checkUseOfOldSelf } from './rules.ts';
import { checkStructural, EMBEDDED, PRESERVES } from './structural.ts';
import { branchesOf, innerSchemas, nodesIn } from './walk.ts';

const TYPES = ['array', 'boolean', 'integer', 'number', 'object', 'string'];
const UNSUPPORTED = ['id', 'additionalItems', 'patternProperties', 'definitions', 'dependencies', '$ref'];
const AT_ROOT_WITH_STATUS =
  'Description Type Format Title Maximum ExclusiveMaximum Minimum ExclusiveMinimum MaxLength MinLength Pattern MaxItems MinItems UniqueItems MultipleOf Required Items Properties ExternalDocs Example XPreserveUnknownFields XValidations';

const goNameOf = (keyword: string) =>
  keyword.replace('x-kubernetes', 'x').replaceAll(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());

function checkRoot(root: Field, hasStatus: boolean): void {
  const type = root.at('type');
  const allowed = AT_ROOT_WITH_STATUS.split(' ');
  if (hasStatus && type.isSet && type.text !== 'object')
    type.invalid(
      'only "object" is allowed as the type at the root of the schema if the status subresource is enabled',
    );
  else if (hasStatus && root.keys().some((keyword) => !allowed.includes(goNameOf(keyword))))
    root.invalid(
      `only [${AT_ROOT_WITH_STATUS}] fields are allowed at the root of the schema if the status subresource is enabled`,
    );
  if (root.at('nullable').value) root.at('nullable').forbidden('nullable cannot be true at the root');
  for (const name of ['apiVersion', 'kind', 'metadata'])
    for (const node of nodesIn(root.at('properties').key(name))) {
      if (node.at('default').isSet) node.at('default').forbidden(`must not be set in top-level ${name}`);
      if (node.at(EMBEDDED).value) node.at(EMBEDDED).forbidden('must not be used inside of resource meta');
    }
}

function checkKeywords(schema: Field): void {
  const [type, items, values] = schema.fields('type', 'items', 'additionalProperties');
  checkOneOf(type, TYPES);
  if (type.text === 'null') type.forbidden('type cannot be set to null, use nullable as an alternative');
  for (const name of schema.keys())
    if (UNSUPPORTED.includes(name)) schema.at(name).forbidden(`${name} is not supported`);
  if (items.items().length > 0) items.forbidden('items must be a schema object and not an array');
  if (schema.at('uniqueItems').value)
    schema
      .at('uniqueItems')
      .forbidden('uniqueItems cannot be set to true since the runtime complexity becomes quadratic');
  if (values.isSet && values.value !== true && schema.at('properties').isSet)
    values.forbidden(
      'additionalProperties and properties are mutual exclusive',
      values,
      schema.at('properties'),
    );
  if (schema.at(PRESERVES).value === false) schema.at(PRESERVES).invalid('must be true or undefined');
  checkMergeMarkers(schema);
}

/** Returns whether the node and all below it are sound. The server compiles a node's rules only then. */
function checkNodes(schema: Field, compiler: Runtime | undefined, unpaired?: Field): boolean {
  const { faults } = schema.review;
  const listAbove = (inner: Field) =>
    inner.value === schema.at('items').value && schema.at(LIST_TYPE).text !== 'map' ? schema : undefined;
  const below = [
    ...innerSchemas(schema).map((inner) => checkNodes(inner, compiler, unpaired ?? listAbove(inner))),
    ...branchesOf(schema).map((branch) => checkNodes(branch, undefined)),
  ];
  const before = faults.length;
  const rules = schema.itemsAt(RULES);
  checkKeywords(schema);
  const node = () => new Node(schema.value as JsonObject);
  for (const entry of rules) checkRuleFields(entry, node());
  const isSound = faults.length === before && below.every(Boolean);
  for (const entry of rules)
    if (isSound && compiler) checkUseOfOldSelf(entry, checkNames(entry, node(), compiler), unpaired);
  return isSound;
}

/** Checks one version's `openAPIV3Schema`, all but the types and the cost of its CEL expressions. */
export function checkSchema(root: Field, hasStatus: boolean, write: Write): void {
  const { faults, unchecked } = write;
  const node = new Node(root.value as JsonObject);
  const runtime = runtimeOf(node, write.type.parts);
  const nodes = nodesIn(root);
  const atStart = faults.length;
  checkRoot(root, hasStatus);
  const before = faults.length;
  // The server cannot even read the structure of a schema with these, and so says nothing of it.
  const isReadable = !nodes.some(
    (schema) =>
      Array.isArray(schema.at('items').value) ||
      schema.at(PRESERVES).value === false ||
      schema.keys().some((name) => name === '$schema' || UNSUPPORTED.includes(name)),
  );
  if (isReadable) {
    checkStructural(root);
    for (const field of nodes.map((schema) => schema.at('pattern')).filter(({ text }) => text))
      unchecked.push(
        ...attemptCheck('The `pattern`', { field }, () => {
          const compiled = runtime.pattern(field.text);
          if ('error' in compiled)
            field.invalid(`must be a valid regular expression, but isn't: ${compiled.error}`);
        }),
      );
    if (faults.length === before) checkDefaults(root, node, { ...write, runtime });
  }
  checkNodes(root, isReadable && faults.length === before ? runtime : undefined);
  if (!isReadable && faults.length === atStart) root.invalid("OpenAPIV3Schema 'schema' is not supported", '');
  const rules = nodes.map((schema) => schema.at(RULES)).find(({ isSet }) => isSet);
  rules?.leaveUnchecked(
    'The server also compiles the CEL rules of a new or changed schema, and refuses those of a wrong type or too high a cost.',
  );
}
