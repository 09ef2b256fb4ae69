import { unsupported } from '../validation/faults.ts';
import { countKeys, isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { formatNamed, IGNORED_FORMATS } from '../validation/openapi-formats.ts';
import { checkJunctions } from './junctions.ts';
import { attemptCheck, childrenOf, isKept, type Instance } from './instance.ts';
import { asCompared, isInteger, numberComplaints, shown, textComplaint } from './scalars.ts';
import type { ValidationResult } from './validation-result.ts';

const isNumeric = (value: Json) => typeof value === 'number' || typeof value === 'bigint';
const counted = (count: number | bigint, noun: string) => `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;

function typeOf(value: Json): string {
  if (isNumeric(value)) return isInteger(value) ? 'integer' : 'number';
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

const GO_FORMATS: Record<string, string> = { integer: 'int64', number: 'float64' };

function checkType(instance: Instance, result: ValidationResult): void {
  const { type, format = '', nullable, 'x-kubernetes-int-or-string': isEither } = instance.node.keywords;
  const allowed = isEither ? ['integer', 'string'] : type ? [type] : [];
  const found = typeOf(instance.value);
  if (allowed.length === 0) return;
  // A known format takes over from the type: it lets a list pass, and blames other values for their Go type.
  const hasFormat = formatNamed(format) !== undefined && found !== 'null';
  const isExcused =
    hasFormat && ['string', 'array'].includes(found) && !allowed.includes('integer') && type !== 'number';
  const fits =
    allowed.includes(found) || (found === 'integer' && type === 'number') || (found === 'null' && nullable);
  result.checks += fits ? 2 : 1;
  if (fits || isExcused) return;
  if (hasFormat && found !== 'string' && found !== 'array')
    result.misfit(instance, format, GO_FORMATS[found] ?? '');
  else result.misfit(instance, allowed.join(','), found);
}

function checkText(instance: Instance, text: string, result: ValidationResult): void {
  const { keywords } = instance.node;
  const { maxLength = Infinity, format = '' } = keywords;
  const checkPattern = () => {
    const complaint = textComplaint(text, keywords, result.runtime);
    if (complaint) result.invalid(instance, text, complaint);
  };
  if (text.length > maxLength && Array.from(text).length > maxLength)
    result.raise(instance, 'Too long', undefined, `may not be more than ${counted(maxLength, 'byte')}`);
  else result.unchecked.push(...attemptCheck('The `pattern`', instance, checkPattern));

  if (IGNORED_FORMATS.has(format)) return;
  const isFormatted = formatNamed(format)?.(text);
  if (isFormatted === false) result.misfit(instance, format, text);
  if (isFormatted === undefined)
    result.unchecked.push({
      reason: `The format \`${format}\` is not checked.`,
      address: instance.field.address,
    });
}

function checkNumber(instance: Instance, value: number | bigint, result: ValidationResult): void {
  const { keywords } = instance.node;
  const factor = asCompared(keywords.multipleOf ?? 1, value);
  if (factor <= 0)
    result.raise(
      instance,
      'Invalid value',
      factor,
      `factor MultipleOf declared for ${result.nameOf(instance)} must be positive: ${shown(factor)}`,
    );
  for (const complaint of numberComplaints(value, keywords)) result.invalid(instance, value, complaint);
}

/** The server converts a number to the option's type first, so 1.5 passes for 1. */
const isOption = (option: Json, value: Json) =>
  option !== null &&
  jsonEqual(option, typeof value === 'number' && Number.isInteger(option) ? Math.trunc(value) : value);

function checkSize(
  instance: Instance,
  size: number,
  least: number | bigint,
  most: number | bigint,
  noun: string,
  result: ValidationResult,
): void {
  if (size < least) result.invalid(instance, size, `should have at least ${least} ${noun}`);
  if (size > most) result.raise(instance, 'Too many', size, `must have at most ${counted(most, 'item')}`);
}

function checkFields(instance: Instance, object: JsonObject, result: ValidationResult): void {
  const {
    required = [],
    minProperties = 0,
    maxProperties = Infinity,
    additionalProperties,
  } = instance.node.keywords;
  checkSize(instance, countKeys(object), minProperties, maxProperties, 'properties', result);
  for (const name of additionalProperties === false ? Object.keys(object) : [])
    if (!instance.node.property(name))
      result.raise(
        instance,
        'Invalid value',
        name,
        `${result.nameOf(instance)}.${name} in body is a forbidden property`,
      );
  for (const name of required)
    if (!Object.hasOwn(object, name)) result.raise({ field: instance.field.at(name) }, 'Required value');
}

/** Checks a value against every keyword of its schema but the CEL rules and the list types. */
export function checkValue(instance: Instance, result: ValidationResult): void {
  if (isKept(instance)) return;
  const { value, node, field } = instance;
  const { enum: options = [], minItems = 0, maxItems = Infinity } = node.keywords;
  checkType(instance, result);
  if (value !== null) checkJunctions(instance, result, checkValue);
  if (typeof value === 'string') checkText(instance, value, result);
  if (isNumeric(value)) checkNumber(instance, value, result);
  if (options.length > 0 && !options.some((option) => isOption(option, value)))
    result.raise(instance, 'Unsupported value', value, unsupported([], value, options).detail);
  for (const child of childrenOf(instance)) checkValue(child, result);
  if (Array.isArray(value)) checkSize(instance, value.length, minItems, maxItems, 'items', result);
  if (isObject(value)) checkFields(instance, value, result);
  result.checks += value === null ? 1 : 5;
  for (const keyword of jsonEqual(value, instance.old) ? [] : node.unread)
    result.unchecked.push({ reason: `The CRD's \`${keyword}\` is not checked.`, address: field.address });
}
