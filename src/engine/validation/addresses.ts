import { formatFieldPath } from './faults.ts';
import type { Field } from './field.ts';
import { complaints, type Format } from './formats.ts';

export interface Ip {
  family: 4 | 6;
  bits: bigint;
  /** As Go prints it, which is as IPv4 for an IPv4-mapped address. */
  canonical: string;
  /** Go's older parser takes these, and the newer one does not. */
  oddity?: 'leading-zeros' | 'mapped';
}

export interface Cidr extends Ip {
  prefix: number;
  /** The first address, with the prefix length. */
  network: string;
}

const widthOf = (family: Ip['family']) => (family === 4 ? 32 : 128);
const canonicalIpv6 = (text: string) => new URL(`http://[${text}]`).hostname.slice(1, -1);

function formatIp(bits: bigint, family: Ip['family']): string {
  if (family === 4) return [24n, 16n, 8n, 0n].map((shift) => (bits >> shift) & 255n).join('.');
  return canonicalIpv6(
    bits
      .toString(16)
      .padStart(32, '0')
      .replace(/.{4}(?!$)/g, '$&:'),
  );
}

function parseIpv4(text: string): Ip | undefined {
  if (!/^\d+\.\d+\.\d+\.\d+$/.test(text)) return undefined;
  let number = 0;
  for (const part of text.split('.')) {
    if (Number(part) > 255) return undefined;
    number = number * 256 + Number(part);
  }
  const bits = BigInt(number);
  return /\b0\d/.test(text)
    ? { family: 4, bits, canonical: formatIp(bits, 4), oddity: 'leading-zeros' }
    : { family: 4, bits, canonical: text };
}

function parseIpv6(text: string): Ip | undefined {
  if (!/^[\da-f:.]+$/i.test(text) || !URL.canParse(`http://[${text}]`)) return undefined;
  const canonical = canonicalIpv6(text);
  const [head = [], tail = []] = canonical.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  const bits = BigInt(`0x${groups.map((group) => group.padStart(4, '0')).join('')}`);
  if (bits >> 32n !== 0xffffn) return { family: 6, bits, canonical };
  return { family: 4, bits: bits & 0xffff_ffffn, canonical: formatIp(bits, 4), oddity: 'mapped' };
}

/** Reads an address as leniently as the older fields of the API do. */
export const parseIp = (text: string): Ip | undefined =>
  text.includes(':') ? parseIpv6(text) : parseIpv4(text);

export function parseCidr(text: string): Cidr | undefined {
  const [, address = '', length = ''] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const ip = parseIp(address);
  if (!ip) return undefined;
  const prefix = Number(length) - (ip.oddity === 'mapped' ? 96 : 0);
  if (prefix < 0 || prefix > widthOf(ip.family)) return undefined;
  const spare = BigInt(widthOf(ip.family) - prefix);
  const first = (ip.bits >> spare) << spare;
  return {
    family: ip.family,
    bits: ip.bits,
    prefix,
    canonical: `${ip.canonical}/${prefix}`,
    network: `${first === ip.bits ? ip.canonical : formatIp(first, ip.family)}/${prefix}`,
    oddity: ip.oddity ?? (/^0\d/.test(length) ? 'leading-zeros' : undefined),
  };
}

export function cidrContains(range: Cidr, ip: Ip): boolean {
  const spare = BigInt(widthOf(range.family) - range.prefix);
  return range.family === ip.family && range.bits >> spare === ip.bits >> spare;
}

const BYTE = '(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)';
/** Most addresses are plain IPv4, and are passed without the arithmetic. */
const PLAIN_IP = new RegExp(`^${BYTE}(?:\\.${BYTE}){3}$`);
const PLAIN_CIDR = new RegExp(`^${BYTE}(?:\\.${BYTE}){3}/(?:3[0-2]|[12]?\\d)$`);

export const ipAddress: Format = (text) =>
  PLAIN_IP.test(text) || parseIp(text)
    ? []
    : ['must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)'];

export const cidr: Format = (text) =>
  PLAIN_CIDR.test(text) || parseCidr(text)
    ? []
    : ['must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)'];

const unlessCanonical = (text: string, { canonical }: Ip) =>
  text === canonical ? [] : [`must be in canonical form ("${canonical}")`];

/** Newer fields take an address in one spelling only. */
export const strictIpAddress: Format = (text) => {
  const ip = parseIp(text);
  if (!ip) return ipAddress(text);
  if (!ip.oddity) return unlessCanonical(text, ip);
  return [ip.oddity === 'mapped' ? 'must not be an IPv4-mapped IPv6 address' : 'must not have leading 0s'];
};

export const strictCidr: Format = (text) => {
  const range = parseCidr(text);
  if (!range) return cidr(text);
  if (range.oddity === 'leading-zeros') return ['must not have leading 0s in IP or prefix length'];
  if (range.oddity === 'mapped') return ['must not have an IPv4-mapped IPv6 address'];
  return range.network === range.canonical
    ? unlessCanonical(text, range)
    : ['must not have bits set beyond the prefix length'];
};

const DOOMED = 'will be considered invalid in a future Kubernetes release';

export function ipWarnings({ text, path }: Field): string[] {
  const ip = parseIp(text);
  if (!ip || ip.canonical === text) return [];
  const remark = ip.oddity
    ? `non-standard IP address "${text}" ${DOOMED}: use "${ip.canonical}"`
    : `IPv6 address "${text}" should be in RFC 5952 canonical format ("${ip.canonical}")`;
  return [`${formatFieldPath(path)}: ${remark}`];
}

export function cidrWarnings(field: Field): string[] {
  const range = parseCidr(field.text);
  if (!range || range.network === field.text) return [];
  const { text, path } = field;
  const { network, canonical, oddity, family, bits } = range;
  const single = `${formatIp(bits, family)}/${widthOf(family)}`;
  return complaints(
    [
      network !== canonical,
      `CIDR value "${text}" is ambiguous in this context (should be "${network}" or "${single}"?)`,
    ],
    [oddity !== undefined, `non-standard CIDR value "${text}" ${DOOMED}: use "${network}"`],
    [
      !oddity && network === canonical && canonical !== text,
      `IPv6 CIDR value "${text}" should be in RFC 5952 canonical format ("${canonical}")`,
    ],
  ).map((remark) => `${formatFieldPath(path)}: ${remark}`);
}
