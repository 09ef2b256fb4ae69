import { byteLength } from '../text/format.ts';
import { parseCidr, parseIp } from './addresses.ts';
import { parseRequestUri } from './urls.ts';
import { isDate, isDateTime, parseDuration } from './times.ts';

/** Whether a text has the format; nothing if that cannot be told. */
type Format = (text: string) => boolean | undefined;

const matching = (form: RegExp) => (text: string) => form.test(text);
const hex = (count: number) => `[\\da-f]{${count}}`;
const uuid = (version = hex(1), variant = hex(1)) =>
  matching(new RegExp(`^${hex(8)}-?${hex(4)}-?${version}${hex(3)}-?${variant}${hex(3)}-?${hex(12)}$`, 'i'));

function isHostname(text: string): boolean {
  const labels = text.split('.');
  if (byteLength(text) > 255 || labels.some((label) => byteLength(label) > 63)) return false;
  // A name of one label may have a dash in its second place only.
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text);
  const isLabel = (label: string) => /^(?!-)[-\d\p{S}\p{L}]+(?<!-)$/u.test(label);
  return labels.every(isLabel) && /\.\p{L}{2,}$/u.test(text);
}

/** RFC 5322 also has display names, quoting, comments and groups. */
function isEmail(text: string): boolean | undefined {
  if (/[^ -~]|["(<[;]/.test(text) && text.includes('@')) return undefined;
  const halves = text.trim().replace('@ ', '@').split('@');
  return (
    halves.length === 2 &&
    halves.every((half) => half.split('.').every((atom) => /^[^ ,:;)>\]\\]+$/.test(atom)))
  );
}

const hasCheckSum = (digits: string, modulus: number, weigh: (digit: number, index: number) => number) =>
  Array.from(digits, (digit, index) => weigh(digit === 'X' ? 10 : Number(digit), index)).reduce(
    (sum, term) => sum + term,
    0,
  ) %
    modulus ===
  0;

const isbn = (form: RegExp, modulus: number, weight: (index: number) => number) => (text: string) => {
  const digits = text.replaceAll(/[\s-]/g, '');
  return form.test(digits) && hasCheckSum(digits, modulus, (digit, index) => digit * weight(index));
};
const isIsbn10 = isbn(/^\d{9}[\dX]$/, 11, (index) => index + 1);
const isIsbn13 = isbn(/^\d{13}$/, 10, (index) => (index % 2 ? 3 : 1));

const CARD =
  /^(?:4\d{12}(?:\d{3})?|5[1-5]\d{14}|6(?:011|5\d\d)\d{12}|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11}|(?:2131|1800|35\d{3})\d{11})$/;

function isCreditCard(text: string): boolean {
  const digits = text.replaceAll(/\D/g, '');
  const luhn = (digit: number, index: number) =>
    (digits.length - index) % 2 ? digit : digit * 2 - (digit > 4 ? 9 : 0);
  return CARD.test(digits) && hasCheckSum(digits, 10, luhn);
}

function isMac(text: string): boolean {
  const isGrouped =
    /^[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2}){4,18}$|^[\da-f]{4}(?:\.[\da-f]{4}){2,9}$/i.test(text);
  return isGrouped && [12, 16, 40].includes(text.replaceAll(/[-:.]/g, '').length);
}

const CHANNEL = String.raw`\s*(?:[1-9]?\d|1\d\d|2[0-4]\d|25[0-5])\s*`;

/** The formats that the server checks, by their names without dashes. */
const FORMATS = new Map<string, Format>(
  Object.entries({
    bsonobjectid: matching(/^[\da-f]{24}$/i),
    byte: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text),
    cidr: (text) => parseCidr(text) !== undefined,
    creditcard: isCreditCard,
    date: isDate,
    datetime: isDateTime,
    duration: (text) => parseDuration(text) !== undefined,
    email: isEmail,
    hexcolor: matching(/^#?(?:[\da-f]{3}){1,2}$/i),
    hostname: isHostname,
    ipv4: (text) => text.includes('.') && parseIp(text) !== undefined,
    ipv6: (text) => text.includes(':') && parseIp(text) !== undefined,
    isbn: (text) => isIsbn10(text) || isIsbn13(text),
    isbn10: isIsbn10,
    isbn13: isIsbn13,
    mac: isMac,
    password: () => true,
    rgbcolor: matching(new RegExp(`^rgb\\(${CHANNEL},${CHANNEL},${CHANNEL}\\)$`)),
    ssn: matching(/^\d{3}[- ]\d{2}[- ]\d{4}$/),
    uri: (text) => parseRequestUri(text) !== undefined,
    uuid: uuid(),
    uuid3: uuid('3'),
    uuid4: uuid('4', '[89ab]'),
    uuid5: uuid('5', '[89ab]'),
  } satisfies Record<string, Format>),
);

export const formatNamed = (name = ''): Format | undefined => FORMATS.get(name.replaceAll('-', ''));

/** Generators write these, and the server takes no notice of them. */
export const IGNORED_FORMATS = new Set([
  '',
  'int32',
  'int64',
  'float',
  'double',
  'int-or-string',
  'quantity',
  'binary',
  'int',
  'int8',
  'int16',
  'uint',
  'uint8',
  'uint16',
  'uint32',
  'uint64',
  'string',
  'boolean',
  'k8s-short-name',
  'k8s-long-name',
]);
