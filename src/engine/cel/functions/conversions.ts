import { SECOND } from '../../value/go-duration.ts';
import { goFloat } from '../../value/go-text.ts';
import { box, fail, int, is, isZero, optional, typeName, uint, type Value } from '../values.ts';
import { overload } from './overload.ts';
import { timestampText } from './times.ts';

const cannotConvert = (type: string) => fail(`type conversion error from 'string' to '${type}'`);

function parseInteger(text: string, type: 'int' | 'uint'): bigint {
  const value = (type === 'int' ? /^[-+]?\d{1,99}$/ : /^\d{1,99}$/).test(text)
    ? BigInt(text)
    : cannotConvert(type);
  return (type === 'int' ? BigInt.asIntN(64, value) : BigInt.asUintN(64, value)) === value
    ? value
    : cannotConvert(type);
}

function parseDouble(text: string): number {
  if (/^[-+]?inf(?:inity)?$/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  if (/^nan$/i.test(text)) return NaN;
  const isDecimal =
    /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i.test(text) && Number.isFinite(Number(text));
  return isDecimal ? Number(text) : cannotConvert('double');
}

const parseBool = (text: string) =>
  /^(?:1|t|T|true|TRUE|True)$/.test(text) ||
  (!/^(?:0|f|F|false|FALSE|False)$/.test(text) && cannotConvert('bool'));

const truncated = (value: number) =>
  Number.isFinite(value) ? BigInt(Math.trunc(value)) : fail('integer overflow');

/** What `string()` gives, and the name of the type for what it does not take. */
export function textOf(value: Value): string {
  if (is('double', value)) return goFloat(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (is('bytes', value)) return new TextDecoder().decode(Uint8Array.from(value.value));
  if (is('duration', value)) return `${Number(value.value) / Number(SECOND)}s`;
  if (is('timestamp', value)) return timestampText(value);
  return is('uint', value) || is('type', value) ? String(value.value) : typeName(value);
}

const same = (value: Value) => value;

export const CONVERSIONS = [
  ...(['int', 'uint', 'double', 'string', 'bool', 'bytes', 'duration', 'timestamp'] as const).map((type) =>
    overload(type, [type], same),
  ),
  overload('dyn', ['any'], same),
  overload('type', ['any'], (value) => box('type', typeName(value))),
  overload('int', ['uint'], ({ value }) => int(value)),
  overload('int', ['double'], (value) => int(truncated(value))),
  overload('int', ['string'], (text) => parseInteger(text, 'int')),
  overload('uint', ['int'], uint),
  overload('uint', ['double'], (value) => uint(truncated(value))),
  overload('uint', ['string'], (text) => uint(parseInteger(text, 'uint'))),
  overload('double', ['int'], (value) => Number(value)),
  overload('double', ['uint'], ({ value }) => Number(value)),
  overload('double', ['string'], parseDouble),
  overload('bool', ['string'], parseBool),
  overload('bytes', ['string'], (text) => box('bytes', [...new TextEncoder().encode(text)])),
  ...(['int', 'uint', 'bool', 'double', 'bytes', 'duration', 'timestamp'] as const).map((type) =>
    overload('string', [type], textOf),
  ),

  overload('optional.of', ['any'], (value) => optional(value)),
  overload('optional.ofNonZeroValue', ['any'], (value) => optional(isZero(value) ? undefined : value)),
  overload('optional.none', [], () => optional()),
  overload('.hasValue', ['optional'], ({ value }) => value !== undefined),
  overload('.value', ['optional'], ({ value }) =>
    value === undefined ? fail('optional.none() dereference') : value,
  ),
];
