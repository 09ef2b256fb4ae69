import type { Scalar } from '../value/json.ts';

const WORDS = new Map<string, Scalar>([
  ...'y Y yes Yes YES on On ON true True TRUE'.split(' ').map((word) => [word, true] as const),
  ...'n N no No NO off Off OFF false False FALSE'.split(' ').map((word) => [word, false] as const),
  ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null] as const),
]);

const NOT_FINITE = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
const INTEGER = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+|0|[1-9]\d*)$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;
const LONGEST_INTEGER = 70;

/** An int64 stays exact; anything larger becomes a float, as in Go. */
function fromBigInt(value: bigint): number | bigint {
  const approximate = Number(value);
  return Number.isSafeInteger(approximate) || BigInt.asIntN(64, value) !== value ? approximate : value;
}

/** What kubectl makes of an unquoted scalar: neither YAML 1.1 nor 1.2. Infinities and NaN come back as NaN. */
export function resolvePlain(text: string): Scalar {
  const word = WORDS.get(text);
  if (word !== undefined) return word;
  if (!/^[-+.\d]/.test(text)) return text;
  if (NOT_FINITE.test(text)) return Number.NaN;
  const digits = text.replaceAll('_', '');
  const [, sign, magnitude] = (digits.length < LONGEST_INTEGER && INTEGER.exec(digits)) || [];
  if (magnitude) {
    const value = BigInt(magnitude.replace(/^0(?=\d)/, '0o'));
    return fromBigInt(sign === '-' ? -value : value);
  }
  return FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) + 0 || 0 : text;
}
