import { box, compare, fail, type Types } from '../values.ts';
import { comparisons, overload } from './overload.ts';

const isNumeric = (part: string) => /^\d+$/.test(part);
const isIdentifier = (part: string) => /^[\da-z-]+$/i.test(part);
const isUnpadded = (part: string) => !/^0\d+$/.test(part);

function parse(text: string): { numbers: bigint[]; tags: string[] } | undefined {
  const [, core = '', prerelease, build] =
    /^(\d{1,19}\.\d{1,19}\.\d{1,19})(?:-([^+]*))?(?:\+(.*))?$/.exec(text) ?? [];
  const [numbers, tags] = [core.split('.'), prerelease?.split('.') ?? []];
  const isValid =
    [...numbers, ...tags].every(isUnpadded) &&
    [...numbers, ...tags, ...(build?.split('.') ?? [])].every(isIdentifier);
  return isValid ? { numbers: numbers.map(BigInt), tags } : undefined;
}

/** Drops a leading `v` and padding zeros, and fills in a missing minor or patch. */
function normalize(text: string): string {
  const [major = '', minor = '0', ...rest] = text.replace(/^v/, '').split('.');
  return [major, minor, rest.length > 0 ? rest.join('.') : '0']
    .map((part) => part.replace(/^0+(?=\d)/, ''))
    .join('.');
}

const whyNot = (text: string) =>
  text === ''
    ? 'Version string empty'
    : text.split('.').length < 3
      ? 'No Major.Minor.Patch elements found'
      : 'Invalid …';

const parsed = (text: string) => parse(text) ?? fail(whyNot(text));

/** Build metadata takes no part in any comparison. */
const semver = (text: string): Types['semver'] => parsed(text) && box('semver', text.split('+')[0] ?? '');

function compareTags(a: string | undefined, b: string | undefined): number {
  if (a === undefined || b === undefined) return Number(a !== undefined) - Number(b !== undefined);
  if (isNumeric(a) && isNumeric(b)) return compare(BigInt(a), BigInt(b));
  return Number(isNumeric(b)) - Number(isNumeric(a)) || compare(a, b);
}

function compareVersions(first: Types['semver'], second: Types['semver']): number {
  const [a, b] = [parsed(first.value), parsed(second.value)];
  const longer = a.tags.length > b.tags.length ? a.tags : b.tags;
  const orders = [
    ...a.numbers.map((number, at) => compare(number, b.numbers[at] ?? 0n)),
    Number(a.tags.length === 0) - Number(b.tags.length === 0),
    ...longer.map((_, at) => compareTags(a.tags[at], b.tags[at])),
  ];
  return orders.find((order) => order !== 0) ?? 0;
}

export const SEMVER = [
  overload('isSemver', ['string'], (text) => parse(text) !== undefined),
  overload(
    'isSemver',
    ['string', 'bool'],
    (text, isLax) => parse(isLax ? normalize(text) : text) !== undefined,
  ),
  overload('semver', ['string'], semver),
  overload('semver', ['string', 'bool'], (text, isLax) => semver(isLax ? normalize(text) : text)),
  ...['major', 'minor', 'patch'].map((name, at) =>
    overload(`.${name}`, ['semver'], ({ value }) => parsed(value).numbers[at] ?? 0n),
  ),
  ...comparisons('semver', compareVersions),
];
