import { cidrContains, ipAddress, ipWarnings, parseCidr, parseIp } from '../../validation/addresses.ts';
import { checkFormat, checkJoined, keepable, need } from '../../validation/checks.ts';
import type { Field, Write } from '../../validation/field.ts';
import { dnsSubdomain, patterned, type Format } from '../../validation/formats.ts';

const UNROUTABLE: [ranges: string[], complaint: string][] = [
  [['127.0.0.0/8', '::1/128'], 'may not be in the loopback range (127.0.0.0/8, ::1/128)'],
  [['169.254.0.0/16', 'fe80::/10'], 'may not be in the link-local range (169.254.0.0/16, fe80::/10)'],
  [['224.0.0.0/24', 'ff02::/16'], 'may not be in the link-local multicast range (224.0.0.0/24, ff02::/10)'],
];

/** An address that traffic can be sent to from another machine. */
export function checkRoutable(address: Field): void {
  const ip = parseIp(address.text);
  if (!ip) return;
  if (ip.bits === 0n) address.invalid(`may not be unspecified (${address.text})`);
  for (const [ranges, complaint] of UNROUTABLE)
    if (ranges.map(parseCidr).some((range) => range && cidrContains(range, ip))) address.invalid(complaint);
}

export function checkHostName(host: Field, format: Format = dnsSubdomain): void {
  if (parseIp(host.text)) host.invalid('must be a DNS name, not an IP address');
  checkFormat(host, format);
}

/** The points of entry that a controller reports for a Service or an Ingress. */
export function checkEntryPoints(points: Field): void {
  for (const point of points.items()) {
    if (point.at('ip').isSet) keepable(point, () => checkFormat(point.at('ip'), ipAddress));
    if (point.at('hostname').isSet) checkHostName(point.at('hostname'));
  }
}

export const entryPointWarnings = ({ root }: Write): string[] =>
  root.itemsAt('status', 'loadBalancer', 'ingress').flatMap((point) => ipWarnings(point.at('ip')));

/** A domain of at least `least` labels. */
export function checkDomain(field: Field, least: 2 | 3, text = field.text): void {
  if (need(field) && checkJoined(field, dnsSubdomain, text) && text.split('.').length < least)
    field.invalid(
      `should be a domain with at least ${least === 2 ? 'two' : 'three'} segments separated by dots`,
      text,
    );
}

/** A name such as `example.com/thing`. */
export function checkDomainPath(field: Field): void {
  if (!need(field)) return;
  const [, host, path] = /^([^/]+)\/(.+)$/s.exec(field.text) ?? [];
  if (!host || !path) return void field.invalid('must be a domain-prefixed path (such as "acme.io/foo")');
  checkFormat(field, dnsSubdomain, host);
  checkFormat(field, patterned('Invalid path', "[A-Za-z0-9/\\-._~%!$&'()*+,;=:]+", []), path);
}
