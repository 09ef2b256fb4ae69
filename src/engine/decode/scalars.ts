import type { Schema } from '../schema/model.ts';
import type { Json } from '../value/json.ts';
import { canonicalQuantity } from './quantity.ts';

/** A value of the right JSON type that still cannot be read. */
export interface Unreadable {
  upstream: string;
  expected: string;
}

const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(?:Z|[-+]\d\d:\d\d)$/;
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
const MICRO_FRACTION = '.000000'.length;
const INT32 = 2 ** 31;

/** A date such as 30 February is one that `Date` rolls over. */
const isRealDay = (day: string) => day.slice(8) < '29' || new Date(day).getUTCDate() === Number(day.slice(8));

/** Go names the first part of the text that does not fit its layout. */
function timeFailure(text: string, fraction: string | undefined): string {
  const misfit = (rest: string, part: string) => `cannot parse ${JSON.stringify(rest)} as "${part}"`;
  if (!/^\d{4}/.test(text)) return misfit(text, '2006');
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return misfit('', 'T');
  if (fraction === undefined) return 'cannot parse it';
  return fraction.length < MICRO_FRACTION
    ? misfit(text.slice(19), '.000000')
    : misfit(text.slice(19 + MICRO_FRACTION), 'Z07:00');
}

function readTime(text: string, micro: boolean): string | Unreadable {
  const [match, fraction = ''] = TIME.exec(text) ?? [];
  const time = match && isRealDay(text.slice(0, 10)) ? Date.parse(text) : Number.NaN;
  const isReadable = !Number.isNaN(time);
  if (isReadable && text.length === 20 && !micro) return text;
  if (isReadable && (!micro || fraction.length === MICRO_FRACTION))
    return `${new Date(time).toISOString().slice(0, 19)}${micro ? fraction : ''}Z`;
  const digits = micro ? '.000000' : '';
  return {
    upstream: `parsing time ${JSON.stringify(text)} as "2006-01-02T15:04:05${digits}Z07:00": ${timeFailure(text, isReadable ? fraction : undefined)}`,
    expected: `a time such as \`2025-01-31T12:00:00${digits}Z\``,
  };
}

function readBase64(written: string): string | Unreadable {
  const text = written.replace(/[\r\n]/g, '');
  if (text.length % 4 === 0 && BASE64.test(text)) return btoa(atob(text));
  const stray = text.search(/[^A-Za-z\d+/]/);
  return {
    upstream: `illegal base64 data at input byte ${stray < 0 ? text.length - (text.length % 4) : stray}`,
    expected: 'base64',
  };
}

/** Go reads bytes from a list of numbers too. */
function readBytes(list: Json[]): string | undefined {
  const bytes = list.filter((item) => typeof item === 'number').filter((item) => item === (item & 255));
  if (bytes.length < list.length) return undefined;
  return btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
}

const isInteger = (value: Json, bits32: boolean) =>
  typeof value === 'bigint'
    ? !bits32
    : typeof value === 'number' &&
      Number.isInteger(value) &&
      (bits32 ? value >= -INT32 && value < INT32 : Math.abs(value) < 2 ** 63);

const NO_QUANTITY: Unreadable = {
  upstream: "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'",
  expected: 'a quantity such as `500m` or `2Gi`',
};

/** A scalar as Go holds it. `undefined` means that its JSON type is wrong. */
export function readScalar(
  value: Json,
  schema: Schema,
  inResourceList: boolean,
): string | number | bigint | boolean | Unreadable | undefined {
  if (Array.isArray(value) && schema.format === 'byte') return readBytes(value);
  if (typeof value === 'object') return schema.format === 'quantity' ? NO_QUANTITY : undefined;
  if (schema.type === 'string') {
    if (typeof value !== 'string') return undefined;
    if (!schema.format) return value;
    return schema.format === 'byte' ? readBase64(value) : readTime(value, schema.format === 'micro-time');
  }
  if (schema.type === 'integer') return isInteger(value, schema.format === 'int32') ? value : undefined;
  if (schema.intOrString) return typeof value === 'string' || isInteger(value, true) ? value : undefined;
  if (schema.format !== 'quantity') return typeof value === schema.type ? value : undefined;
  return canonicalQuantity(String(value), inResourceList) ?? NO_QUANTITY;
}
