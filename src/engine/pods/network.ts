import { byteLength } from '../text/format.ts';
import { ipAddress } from '../validation/addresses.ts';
import { checkFormat, checkOneOf, checkPort, need, repeatsIn } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { dnsSubdomain, patterned, portName } from '../validation/formats.ts';

const SEARCH_PART = '_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?';
const searchDomain = patterned(
  "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '_', '-' or '.', and must start and end with an alphanumeric character",
  `${SEARCH_PART}(\\.${SEARCH_PART})*`,
  ['example.com'],
  253,
);

export function checkDns(spec: Field): void {
  const [policy, config] = [spec.at('dnsPolicy'), spec.at('dnsConfig')];
  const [servers, searches] = [config.at('nameservers'), config.at('searches')];
  checkOneOf(policy, ['ClusterFirstWithHostNet', 'ClusterFirst', 'Default', 'None']);
  if (policy.text === 'None') {
    if (!need(config, 'must provide `dnsConfig` when `dnsPolicy` is None')) return;
    if (!need(servers, 'must provide at least one DNS nameserver when `dnsPolicy` is None')) return;
  }
  if (!config.isSet) return;
  if (servers.items().length > 3) servers.invalid('must not have more than 3 nameservers');
  for (const server of servers.items()) checkFormat(server, ipAddress);
  if (searches.items().length > 32) searches.invalid('must not have more than 32 search paths');
  if (byteLength(searches.texts().join(' ')) > 2048)
    searches.invalid('must not have more than 2048 characters (including spaces) in the search list');
  for (const search of searches.items())
    if (search.text !== '.') checkFormat(search, searchDomain, search.text.replace(/\.$/, ''));
  for (const option of config.itemsAt('options'))
    need(option.at('name').calledAs(option), 'must not be empty');
}

export function checkHostAliases(list: Field): void {
  for (const alias of list.items()) {
    checkFormat(alias.at('ip'), ipAddress);
    for (const name of alias.itemsAt('hostnames')) checkFormat(name, dnsSubdomain);
  }
}

export function checkPorts(list: Field): void {
  const names = new Set<string>();
  for (const port of list.items()) {
    const [name, number] = [port.at('name'), port.at('containerPort')];
    if (name.isSet && checkFormat(name, portName) && names.has(name.text)) name.duplicate();
    names.add(name.text);
    if (need(number)) checkPort(number);
    checkPort(port.at('hostPort'));
    checkOneOf(port.at('protocol'), ['SCTP', 'TCP', 'UDP']);
  }
}

/** The server counts from the first of the containers that it is given, and names them all `list`. */
export function checkHostPorts(list: Field, containers: Field[]): void {
  const bound = containers
    .flatMap((container, index) => container.calledAs(list, index).itemsAt('ports'))
    .filter((port) => port.at('hostPort').isSet);
  const bindingOf = (port: Field) =>
    `${port.at('protocol').text}/${port.at('hostIP').text}/${port.at('hostPort').number}`;
  for (const port of repeatsIn(bound, bindingOf)) port.at('hostPort').duplicate(bindingOf(port));
}

export function checkHostNetwork(spec: Field): void {
  if (!spec.at('hostNetwork').value) return;
  for (const port of spec.itemsAt('containers').flatMap((container) => container.itemsAt('ports'))) {
    const host = port.at('hostPort');
    if (host.isSet && host.value !== port.at('containerPort').value)
      host.invalid('must match `containerPort` when `hostNetwork` is true');
  }
}
