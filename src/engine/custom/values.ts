import { unsupported } from '../validation/faults.ts';
import { countKeys, isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { formatNamed, IGNORED_FORMATS } from './formats/strings.ts';
import { checkJunctions } from './junctions.ts';
import { attemptCheck } from './review.ts';
import { asCompared, isInteger, numberComplaints, shown, textComplaint } from './scalars.ts';
import { childrenOf, isKept, type Site } from './site.ts';
import type { Tally } from './tally.ts';

const isNumeric = (value: Json) => typeof value === 'number' || typeof value === 'bigint';
const counted = (count: number | bigint, noun: string) => `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;

function typeOf(value: Json): string {
  if (isNumeric(value)) return isInteger(value) ? 'integer' : 'number';
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

const GO_FORMATS: Record<string, string> = { integer: 'int64', number: 'float64' };

function checkType(site: Site, tally: Tally): void {
  const { type, format = '', nullable, 'x-kubernetes-int-or-string': isEither } = site.node.keywords;
  const allowed = isEither ? ['integer', 'string'] : type ? [type] : [];
  const found = typeOf(site.value);
  if (allowed.length === 0) return;
  // A known format takes over from the type: it lets a list pass, and blames other values for their Go type.
  const hasFormat = formatNamed(format) !== undefined && found !== 'null';
  const isExcused =
    hasFormat && ['string', 'array'].includes(found) && !allowed.includes('integer') && type !== 'number';
  const fits =
    allowed.includes(found) || (found === 'integer' && type === 'number') || (found === 'null' && nullable);
  tally.checks += fits ? 2 : 1;
  if (fits || isExcused) return;
  if (hasFormat && found !== 'string' && found !== 'array')
    tally.misfit(site, format, GO_FORMATS[found] ?? '');
  else tally.misfit(site, allowed.join(','), found);
}

function checkText(site: Site, text: string, tally: Tally): void {
  const { keywords } = site.node;
  const { maxLength = Infinity, format = '' } = keywords;
  const checkPattern = () => {
    const complaint = textComplaint(text, keywords, tally.runtime);
    if (complaint) tally.invalid(site, text, complaint);
  };
  if (text.length > maxLength && Array.from(text).length > maxLength)
    tally.raise(site, 'Too long', undefined, `may not be more than ${counted(maxLength, 'byte')}`);
  else tally.unchecked.push(...attemptCheck('The `pattern`', site, checkPattern));

  if (IGNORED_FORMATS.has(format)) return;
  const isFormatted = formatNamed(format)?.(text);
  if (isFormatted === false) tally.misfit(site, format, text);
  if (isFormatted === undefined)
    tally.unchecked.push({ reason: `The format \`${format}\` is not checked.`, address: site.field.address });
}

function checkNumber(site: Site, value: number | bigint, tally: Tally): void {
  const { keywords } = site.node;
  const factor = asCompared(keywords.multipleOf ?? 1, value);
  if (factor <= 0)
    tally.raise(
      site,
      'Invalid value',
      factor,
      `factor MultipleOf declared for ${tally.nameOf(site)} must be positive: ${shown(factor)}`,
    );
  for (const complaint of numberComplaints(value, keywords)) tally.invalid(site, value, complaint);
}

/** The server converts a number to the option's type first, so 1.5 passes for 1. */
const isOption = (option: Json, value: Json) =>
  option !== null &&
  jsonEqual(option, typeof value === 'number' && Number.isInteger(option) ? Math.trunc(value) : value);

function checkSize(
  site: Site,
  size: number,
  least: number | bigint,
  most: number | bigint,
  noun: string,
  tally: Tally,
): void {
  if (size < least) tally.invalid(site, size, `should have at least ${least} ${noun}`);
  if (size > most) tally.raise(site, 'Too many', size, `must have at most ${counted(most, 'item')}`);
}

function checkFields(site: Site, object: JsonObject, tally: Tally): void {
  const {
    required = [],
    minProperties = 0,
    maxProperties = Infinity,
    additionalProperties,
  } = site.node.keywords;
  checkSize(site, countKeys(object), minProperties, maxProperties, 'properties', tally);
  for (const name of additionalProperties === false ? Object.keys(object) : [])
    if (!site.node.property(name))
      tally.raise(
        site,
        'Invalid value',
        name,
        `${tally.nameOf(site)}.${name} in body is a forbidden property`,
      );
  for (const name of required)
    if (!Object.hasOwn(object, name)) tally.raise({ field: site.field.at(name) }, 'Required value');
}

/** Checks a value against every keyword of its schema but the CEL rules and the list types. */
export function checkValue(site: Site, tally: Tally): void {
  if (isKept(site)) return;
  const { value, node, field } = site;
  const { enum: options = [], minItems = 0, maxItems = Infinity } = node.keywords;
  checkType(site, tally);
  if (value !== null) checkJunctions(site, tally, checkValue);
  if (typeof value === 'string') checkText(site, value, tally);
  if (isNumeric(value)) checkNumber(site, value, tally);
  if (options.length > 0 && !options.some((option) => isOption(option, value)))
    tally.raise(site, 'Unsupported value', value, unsupported([], value, options).detail);
  for (const child of childrenOf(site)) checkValue(child, tally);
  if (Array.isArray(value)) checkSize(site, value.length, minItems, maxItems, 'items', tally);
  if (isObject(value)) checkFields(site, value, tally);
  tally.checks += value === null ? 1 : 5;
  for (const keyword of jsonEqual(value, site.old) ? [] : node.unread)
    tally.unchecked.push({ reason: `The CRD's \`${keyword}\` is not checked.`, address: field.address });
}
