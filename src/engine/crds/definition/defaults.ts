import { goKindOf } from '../../decode/mismatch.ts';
import type { Node } from '../../schema/node.ts';
import { compactJson } from '../../text/format.ts';
import type { Field } from '../../validation/field.ts';
import { isObject, type Json } from '../../value/json.ts';
import { instancesIn, type Instance, type Review } from '../instance.ts';
import { checkRules } from '../rules.ts';
import { checkEmbedded, checkResource } from '../structure.ts';
import { ValidationResult } from '../validation-result.ts';
import { checkValue } from '../values.ts';
import { EMBEDDED, PRESERVES } from './structural.ts';
import { propertiesIn } from './walk.ts';

function hasUnknownFields(value: Json, node: Node | undefined, inherited = false): boolean {
  const preserves = inherited || node?.written[PRESERVES] === true;
  if (Array.isArray(value)) return value.some((item) => hasUnknownFields(item, node?.items, preserves));
  return Object.entries(isObject(value) ? value : {}).some(([name, child]) => {
    if (node?.keywords[EMBEDDED] && ['apiVersion', 'kind', 'metadata'].includes(name)) return false;
    const described = node?.field(name);
    return described || node?.keywords.additionalProperties !== undefined
      ? hasUnknownFields(child, described)
      : !preserves;
  });
}

/** The root's default is a whole object, as an embedded one is. */
function checkDefault(instance: Instance, review: Review, isRoot: boolean): void {
  const { faults } = instance.field.review;
  if (hasUnknownFields(instance.value, instance.node)) instance.field.invalid('must not have unknown fields');
  const before = faults.length;
  const result = new ValidationResult(instance, review.runtime);
  // Each stage runs only if those before it found nothing. Rules see the default as kept, and then as new.
  const stages = [
    () => isRoot && isObject(instance.value) && checkResource(instance.field),
    () => [...instancesIn(instance)].forEach(checkEmbedded),
    () => {
      checkValue(instance, result);
      faults.push(...result.faults);
      review.unchecked.push(...result.unchecked);
    },
    ...[instance.value, undefined].map((old) => () => {
      for (const inner of instancesIn({ ...instance, old })) checkRules(inner, review, 'refuse');
    }),
  ];
  for (const stage of stages) if (faults.length === before) stage();
}

/** A default must pass its own schema. The server does not look at those of a map's values. */
function checkDefaultsIn(schema: Field, node: Node | undefined, review: Review, isRoot = false): void {
  if (!node) return;
  const field = schema.at('default');
  if (field.value !== undefined)
    checkDefault({ node, value: field.value, old: undefined, field }, review, isRoot);
  checkDefaultsIn(schema.at('items'), node.items, review);
  for (const [name, property] of propertiesIn(schema)) checkDefaultsIn(property, node.property(name), review);
}

/** The default of the root's `metadata`, or of a name in it, is first read as an object's metadata. */
function checkMetadataDefaults(metadata: Field): void {
  const refuse = (field: Field, read: Json, into: string) => {
    const reason = `json: cannot unmarshal ${goKindOf(field.value ?? null)} into Go ${into}`;
    field.invalid(`must result in valid metadata: metadata: Invalid value: ${compactJson(read)}: ${reason}`);
  };
  const whole = metadata.at('default');
  if ((whole.value ?? null) !== null && !isObject(whole.value))
    refuse(whole, whole.value ?? null, 'value of type v1.ObjectMeta');
  for (const [name, property] of propertiesIn(metadata)) {
    const { value = null } = property.at('default');
    if (value !== null && typeof value !== 'string')
      refuse(property.at('default'), { [name]: value }, `struct field ObjectMeta.${name} of type string`);
  }
}

export function checkDefaults(root: Field, node: Node | undefined, review: Review): void {
  const before = root.review.faults.length;
  checkMetadataDefaults(root.at('properties').key('metadata'));
  if (root.review.faults.length === before) checkDefaultsIn(root, node, review, true);
}
