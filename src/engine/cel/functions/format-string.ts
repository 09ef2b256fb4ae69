import { compareText } from '../../value/go-text.ts';
import { Undecided, type Meter } from '../runtime.ts';
import { fail, is, isList, sizeOf, typeName, typeOf, type Types, type Value } from '../values.ts';
import { textOf } from './conversions.ts';
import { overload } from './overload.ts';

const refuse = (rule: string, value: Value) =>
  fail(`error during formatting: ${rule}, was given ${typeName(value)}`);

/** Inside a list or a map, a value is written as CEL would have it. */
function asMember(value: Value, meter: Meter): string {
  const text = asText(value, meter);
  if (is('double', value)) return value.toFixed(6);
  if (is('timestamp', value) || is('duration', value)) return `${value.type}("${text}")`;
  if (is('bytes', value)) return `b${JSON.stringify(text)}`;
  return is('string', value) ? JSON.stringify(text) : text;
}

function asText(value: Value, meter: Meter): string {
  meter.spend(1 + sizeOf(value));
  if (isList(value)) return `[${value.map((item) => asMember(item, meter)).join(', ')}]`;
  if (is('map', value)) {
    const entries = [...value.keys()].map((key) => ({ key, name: asMember(key, meter) }));
    entries.sort((a, b) => compareText(a.name, b.name));
    return `{${entries.map(({ key, name }) => `${name}:${asMember(value.get(key) ?? null, meter)}`).join(', ')}}`;
  }
  return /optional|quantity|^ip|cidr|url|semver|format/.test(typeOf(value))
    ? refuse(
        'string clause can only be used on strings, bools, bytes, ints, doubles, maps, lists, types, durations, and timestamps',
        value,
      )
    : textOf(value);
}

const inBase = (base: number, value: Value, rule: string) =>
  is('int', value)
    ? value.toString(base)
    : is('uint', value)
      ? value.value.toString(base)
      : refuse(rule, value);

function asHex(value: Value): string {
  const bytes = is('string', value) ? new TextEncoder().encode(value) : is('bytes', value) && value.value;
  return bytes
    ? Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
    : inBase(16, value, 'only integers, byte buffers, and strings can be formatted as hex');
}

/** The server writes these for American readers, with commas between the thousands. */
function asFixed(value: Value, precision: number): string {
  if (!is('double', value)) return refuse('fixed-point clause can only be used on doubles', value);
  return value.toFixed(precision).replace(/\d+/, (whole) => whole.replaceAll(/\B(?=(?:\d{3})+$)/g, ','));
}

function formatClause(verb: string, precision: number, value: Value, meter: Meter): string {
  switch (verb) {
    case 's':
      return asText(value, meter);
    case 'd':
      return inBase(10, value, 'decimal clause can only be used on integers');
    case 'o':
      return inBase(8, value, 'octal clause can only be used on integers');
    case 'b':
      return inBase(
        2,
        is('bool', value) ? BigInt(value) : value,
        'only integers and bools can be formatted as binary',
      );
    case 'x':
      return asHex(value);
    case 'X':
      return asHex(value).toUpperCase();
    case 'f':
      return asFixed(value, precision);
    default:
      throw new Undecided(`\`%${verb}\` of \`format\` is not known here`);
  }
}

function format(template: string, values: Types['list'], meter: Meter): string {
  let used = 0;
  return template.replaceAll(/%(?:\.(\d\d?))?(.)/g, (_, precision: string | undefined, verb: string) => {
    if (verb === '%') return verb;
    if (used === values.length) fail(`index ${used} out of range`);
    const text = formatClause(verb, Number(precision ?? 6), values[used++] ?? null, meter);
    meter.spend(sizeOf(text));
    return text;
  });
}

export const FORMAT = [
  overload('.format', ['string', 'list'], (template, values, { meter }) => format(template, values, meter)),
];
