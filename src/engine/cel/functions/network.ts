import { cidrContains, parseCidr, parseIp, type Cidr, type Ip } from '../../validation/addresses.ts';
import { parseRequestUri, type Url } from '../../validation/urls.ts';
import { box, CelMap, fail, NoOverload, type Types } from '../values.ts';
import { overload } from './overload.ts';

const strictly = <Parsed extends Ip>(parsed: Parsed | undefined) => (parsed?.oddity ? undefined : parsed);

/* The server goes on to quote Go's parser, which the dots stand for. */
const readIp = (text: string): Ip =>
  strictly(parseIp(text)) ??
  fail(`IP Address ${JSON.stringify(text)} parse error during conversion from string: …`);
const readCidr = (text: string): Cidr =>
  strictly(parseCidr(text)) ?? fail('network address parse error during conversion from string: …');

function url(text: string): Url {
  const [whole = ''] = text.split('#');
  // Having passed as a request's target, it is read again as a URL, in which `//host` needs no scheme.
  const isRelative = /^\/\/(?!\/)/.test(whole);
  const parts = parseRequestUri(text) && parseRequestUri(isRelative ? `x:${whole}` : whole);
  if (!parts) fail('URL parse error during conversion from string: …');
  return isRelative ? { ...parts, scheme: '' } : parts;
}

const ipValue = (ip: Ip): Types['ip'] => ({ ...box('ip', ip.canonical), ip });
const cidrValue = (range: Cidr): Types['cidr'] => ({ ...box('cidr', range.canonical), range });

const holdsRange = (range: Cidr, other: Cidr) => range.prefix <= other.prefix && cidrContains(range, other);
const isIn = (ip: Ip, ranges: string[]) => ranges.some((range) => cidrContains(readCidr(range), ip));

const UNSPECIFIED = ['0.0.0.0/32', '::/128'];
const LOOPBACK = ['127.0.0.0/8', '::1/128'];
const LINK_LOCAL = ['169.254.0.0/16', 'fe80::/10'];
const NOT_GLOBAL = [
  ...UNSPECIFIED,
  ...LOOPBACK,
  ...LINK_LOCAL,
  '224.0.0.0/4',
  'ff00::/8',
  '255.255.255.255/32',
];

const LINK_LOCAL_MULTICAST = [
  '224.0.0.0/24',
  ...Array.from('0123456789abcdef', (flags) => `ff${flags}2::/16`),
];

function queryOf(text: string): CelMap {
  const query = new URLSearchParams(url(text).query);
  return new CelMap([...query.keys()].map((key) => [key, query.getAll(key)]));
}

export const NETWORK = [
  overload('isIP', ['string'], (text) => strictly(parseIp(text)) !== undefined),
  overload('ip', ['string'], (text) => ipValue(readIp(text))),
  overload('ip.isCanonical', ['string'], (text) => readIp(text).canonical === text),
  overload('string', ['ip'], ({ value }) => value),
  overload('.family', ['ip'], ({ ip }) => BigInt(ip.family)),
  overload('.isUnspecified', ['ip'], ({ ip }) => isIn(ip, UNSPECIFIED)),
  overload('.isLoopback', ['ip'], ({ ip }) => isIn(ip, LOOPBACK)),
  overload('.isLinkLocalUnicast', ['ip'], ({ ip }) => isIn(ip, LINK_LOCAL)),
  overload('.isLinkLocalMulticast', ['ip'], ({ ip }) => isIn(ip, LINK_LOCAL_MULTICAST)),
  overload('.isGlobalUnicast', ['ip'], ({ ip }) => !isIn(ip, NOT_GLOBAL)),

  overload('isCIDR', ['string'], (text) => strictly(parseCidr(text)) !== undefined),
  overload('cidr', ['string'], (text) => cidrValue(readCidr(text))),
  overload('string', ['cidr'], ({ value }) => value),
  overload('.containsIP', ['cidr', 'ip'], ({ range }, { ip }) => cidrContains(range, ip)),
  overload('.containsIP', ['cidr', 'string'], ({ range }, text) => {
    if (!strictly(parseIp(text))) throw new NoOverload();
    return cidrContains(range, readIp(text));
  }),
  overload('.containsCIDR', ['cidr', 'cidr'], ({ range }, other) => holdsRange(range, other.range)),
  overload('.containsCIDR', ['cidr', 'string'], ({ range }, text) => holdsRange(range, readCidr(text))),
  overload('.ip', ['cidr'], ({ value }) => ipValue(readIp(value.split('/')[0] ?? ''))),
  overload('.masked', ['cidr'], ({ range }) => cidrValue(readCidr(range.network))),
  overload('.prefixLength', ['cidr'], ({ range }) => BigInt(range.prefix)),

  overload('isURL', ['string'], (text) => parseRequestUri(text) !== undefined),
  overload('url', ['string'], (text) => url(text) && box('url', text)),
  overload('.getScheme', ['url'], ({ value }) => url(value).scheme),
  overload('.getHost', ['url'], ({ value }) => url(value).host),
  overload('.getHostname', ['url'], ({ value }) =>
    url(value)
      .host.replace(/:\d*$/, '')
      .replace(/^\[(.*)\]$/, '$1'),
  ),
  overload('.getPort', ['url'], ({ value }) => /:(\d*)$/.exec(url(value).host)?.[1] ?? ''),
  overload('.getEscapedPath', ['url'], ({ value }) => url(value).path.split('%').map(encodeURI).join('%')),
  overload('.getQuery', ['url'], ({ value }) => queryOf(value)),
];
