import { isObject, type Json } from './json.ts';

export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

const HTML_SENSITIVE = /[<>&\u2028\u2029]/g;
const PLAIN = /^[\w ./:@=+-]*$/;

function goString(text: string): string {
  if (PLAIN.test(text)) return `"${text}"`;
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(HTML_SENSITIVE, escape);
}

/** JSON as Go writes it, with sorted keys and HTML escaped: it ends up inside annotations and managedFields. */
export function goJson(value: Json): string {
  if (typeof value === 'string') return goString(value);
  if (Array.isArray(value)) return `[${value.map(goJson).join(',')}]`;
  if (!isObject(value)) return String(value);
  const members = Object.keys(value)
    .toSorted()
    .map((key) => `${goString(key)}:${goJson(value[key] ?? null)}`);
  return `{${members.join(',')}}`;
}

/** A value as Go's `%v` prints it, for the messages that quote one. */
export function goValue(value: Json | undefined): string {
  if (value === null || value === undefined) return '<nil>';
  if (Array.isArray(value)) return `[${value.map(goValue).join(' ')}]`;
  if (!isObject(value)) return String(value);
  const members = Object.keys(value)
    .toSorted()
    .map((key) => `${key}:${goValue(value[key])}`);
  return `map[${members.join(' ')}]`;
}

/** The type of a value that Go has read from JSON, as `%T` prints it. */
export function goTypeName(value: Json): string {
  if (typeof value === 'object') return Array.isArray(value) ? '[]interface {}' : 'map[string]interface {}';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'bool';
  return typeof value === 'bigint' || Number.isInteger(value) ? 'int64' : 'float64';
}

/** A value as Go's `%#v` prints it. */
export function goLiteral(value: Json): string {
  if (value === null) return 'interface {}(nil)';
  if (typeof value !== 'object') return typeof value === 'string' ? JSON.stringify(value) : String(value);
  const members = Array.isArray(value)
    ? value.map(goLiteral)
    : Object.keys(value)
        .toSorted()
        .map((key) => `${JSON.stringify(key)}:${goLiteral(value[key] ?? null)}`);
  return `${goTypeName(value)}{${members.join(', ')}}`;
}

/** A float as Go's `%v` and `%g` print it: 1000000 is `1e+06`. */
export function goFloat(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : `${value > 0 ? '+' : '-'}Inf`;
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < 1e6)) return String(value);
  return value.toExponential().replace(/(?<=e[-+])\d$/, '0$&');
}
