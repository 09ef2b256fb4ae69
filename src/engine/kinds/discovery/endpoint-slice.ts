import { filling } from '../../decode/fill.ts';
import { ipAddress, ipWarnings, parseIp } from '../../validation/addresses.ts';
import { checkFormat, checkUnchanged, checkUnique } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { jsonEqual } from '../../value/json.ts';
import type { KindModel } from '../model.ts';
import { without } from '../shared/gates.ts';
import { checkDomain, checkRoutable } from '../shared/networking.ts';

function checkAddress(address: Field, list: Field, type: string): void {
  if (type === 'FQDN') return checkDomain(address, 2, address.text.replace(/\.$/, ''));
  if (!/^IPv[46]$/.test(type) || !checkFormat(address, ipAddress)) return;
  if (`IPv${parseIp(address.text)?.family}` !== type)
    address.calledAs(list).invalid(`must be an ${type} address`);
  checkRoutable(address);
}

function checkEndpoint(endpoint: Field, type: string): void {
  const addresses = endpoint.at('addresses');
  for (const address of addresses.items()) checkAddress(address, addresses, type);
  for (const hints of endpoint.at('hints').fields('forZones', 'forNodes')) checkUnique(hints.inEach('name'));
}

export const model: KindModel = {
  defaults: {
    'discovery.v1.EndpointPort': filling({ name: '', protocol: 'TCP' }),
  },
  validate({ root, old }) {
    const endpoints = root.at('endpoints');
    checkUnchanged(root.at('addressType'));
    // An update that leaves the endpoints as they were is not held to their rules.
    if (!old || !jsonEqual(endpoints.value, endpoints.old))
      for (const endpoint of endpoints.items()) checkEndpoint(endpoint, root.at('addressType').text);
    checkUnique(root.at('ports').inEach('name'));
  },
  warn: ({ root }) =>
    root.at('addressType').text === 'FQDN'
      ? ['spec.addressType: FQDN endpoints are deprecated']
      : root.itemsAt('endpoints').flatMap((endpoint) => endpoint.itemsAt('addresses').flatMap(ipWarnings)),
  // Only the beta version could write this field.
  prepare: (slice) => without(slice, 'endpoints.*.deprecatedTopology'),
  generationFollows: [[], ['metadata', 'labels']],
  rechecksName: true,
  countsDropped: true,
};
