import { readScalar } from '../../decode/scalars.ts';
import { goJson } from '../../value/go-text.ts';
import type { Json } from '../../value/json.ts';
import { NIL, type Leaf, type Written } from './model.ts';

const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
const FLOAT32_DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const isNumber = (value: Json) => typeof value === 'number' || typeof value === 'bigint';

/** A null leaves such a value as it was: zero. */
function basic(name: string, takes: string, zero: Json, read: (value: Json) => Json | undefined): Leaf {
  return {
    kind: 'leaf',
    name,
    takes,
    trait: 'basic',
    read(value) {
      const json = read(value ?? zero);
      return json === undefined ? undefined : { json, isEmpty: !json, isZero: !json };
    },
  };
}

function integer(name: string): Leaf {
  const bits = BigInt(/\d+/.exec(name)?.[0] ?? 64);
  const [least, most] = name.startsWith('u')
    ? [0n, 2n ** bits - 1n]
    : [-(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n];
  return basic(name, `a whole number from ${least} to ${most}`, 0, (value) =>
    isNumber(value) && Number.isInteger(Number(value)) && value >= least && value <= most ? value : undefined,
  );
}

/** Go writes the fewest digits that read back as the same 32 bits. */
function asFloat32(value: number): number | undefined {
  const held = Math.fround(value);
  if (!Number.isFinite(held)) return undefined;
  return FLOAT32_DIGITS.map((digits) => Number(held.toPrecision(digits))).find(
    (short) => Math.fround(short) === held,
  );
}

export const STRING = basic('string', 'a string', '', (value) =>
  typeof value === 'string' ? value : undefined,
);
export const BOOL = basic('bool', 'true or false', false, (value) =>
  typeof value === 'boolean' ? value : undefined,
);
export const FLOAT64 = basic('float64', 'a number', 0, (value) =>
  isNumber(value) ? Number(value) : undefined,
);
const FLOAT32 = basic('float32', 'a number that fits 32 bits', 0, (value) =>
  isNumber(value) ? asFloat32(Number(value)) : undefined,
);
export const [BYTE, INT32, INT64] = [integer('uint8'), integer('int32'), integer('int64')];

export const ANY: Leaf = {
  kind: 'leaf',
  name: 'any',
  takes: 'anything',
  read: (json = null) => (json === null ? NIL : { json, isEmpty: false, isZero: false }),
};

export const PREDECLARED = new Map<string, Leaf>([
  ...[STRING, BOOL, FLOAT32, FLOAT64, BYTE, INT32, INT64, ANY]
    .concat('int int8 int16 uint uint16 uint32 uint64 uintptr'.split(' ').map(integer))
    .map((leaf) => [leaf.name, leaf] as const),
  ['byte', BYTE],
  ['rune', INT32],
]);

/** Go also takes the bytes as a list of numbers, and writes them as base64 all the same. */
export const BYTES: Leaf = {
  kind: 'leaf',
  name: '[]byte',
  takes: 'base64',
  read(value = null) {
    if (value === null) return NIL;
    const json =
      Array.isArray(value) && value.every((item) => BYTE.read(item))
        ? btoa(value.map((item) => String.fromCharCode(Number(item))).join(''))
        : readScalar(value, { type: 'string', format: 'byte' }, false);
    return typeof json === 'string' ? { json, isEmpty: json === '', isZero: false } : undefined;
  },
};

export const NUMBER: Leaf = {
  kind: 'leaf',
  name: 'json.Number',
  takes: 'a number',
  read(value = null) {
    if (value === null) return { ...NIL, json: 0 };
    const json = typeof value === 'string' && JSON_NUMBER.test(value) ? Number(value) : value;
    return isNumber(json) ? { json, isEmpty: false, isZero: false } : undefined;
  },
};

/** A number in a map's key, or in quotes. Go allows leading zeros there. */
export function numberIn(text: string, { name }: Leaf): Json | undefined {
  if (name.startsWith('float')) return /^-?\d+\.?\d*(?:[eE][-+]?\d+)?$/.test(text) ? Number(text) : undefined;
  if (!(name.startsWith('u') ? /^\d{1,40}$/ : /^[-+]?\d{1,40}$/).test(text)) return undefined;
  return BigInt(text);
}

function unquoted(text: string, leaf: Leaf): Json | undefined {
  if (text === 'null') return null;
  if (leaf === BOOL) return text === 'true' || text === 'false' ? text === 'true' : undefined;
  if (leaf !== STRING) return text.startsWith('+') ? undefined : numberIn(text, leaf);
  const isString = /^"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"$/u.test(text);
  return isString ? (JSON.parse(text) as string) : undefined;
}

/** A basic type under the tag option `,string`, which wraps its JSON in a string. */
export const inQuotes = (leaf: Leaf, isPointer: boolean): Leaf => ({
  kind: 'leaf',
  name: `${leaf.name},string`,
  takes: `${leaf.takes}, inside a string`,
  read(value = null): Written | undefined {
    const inner = typeof value === 'string' ? unquoted(value, leaf) : value === null ? null : undefined;
    if (inner === null && isPointer) return NIL;
    const written = inner === undefined ? undefined : leaf.read(inner);
    if (!written) return undefined;
    const json = goJson(written.json ?? null);
    return isPointer ? { json, isEmpty: false, isZero: false } : { ...written, json };
  },
});
