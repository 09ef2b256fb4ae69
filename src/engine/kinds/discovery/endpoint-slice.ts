import { filling } from '../../decode/fill.ts';
import { ipAddress, ipWarnings, parseIp } from '../../validation/addresses.ts';
import {
  checkCount,
  checkFormat,
  checkFormatIfSet,
  checkUnchanged,
  need,
  repeatsIn,
} from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { labelValue, qualifiedName } from '../../validation/formats.ts';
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
  need(addresses, 'must contain at least 1 address');
  checkCount(addresses, 100);
  for (const address of addresses.items()) checkAddress(address, addresses, type);
  for (const zone of endpoint.at('hints', 'forZones').items()) checkFormat(zone.at('name'), labelValue);
  for (const hints of [endpoint.at('hints', 'forZones'), endpoint.at('hints', 'forNodes')]) {
    for (const name of repeatsIn(hints.items().map((hint) => hint.at('name')))) name.duplicate();
  }
}

export const model: KindModel = {
  defaults: {
    'discovery.v1.EndpointPort': filling({ name: '', protocol: 'TCP' }),
  },
  validate({ root, old }) {
    const endpoints = root.at('endpoints');
    checkUnchanged(root.at('addressType'));
    checkCount(endpoints, 1000);
    // An update that leaves the endpoints as they were is not held to their rules.
    if (!old || !jsonEqual(endpoints.value, endpoints.old))
      for (const endpoint of endpoints.items()) checkEndpoint(endpoint, root.at('addressType').text);
    for (const port of root.at('ports').items()) checkFormatIfSet(port.at('appProtocol'), qualifiedName);
    for (const name of repeatsIn(
      root
        .at('ports')
        .items()
        .map((port) => port.at('name')),
    ))
      name.duplicate();
  },
  warn: ({ root }) =>
    root.at('addressType').text === 'FQDN'
      ? ['spec.addressType: FQDN endpoints are deprecated']
      : root
          .at('endpoints')
          .items()
          .flatMap((endpoint) => endpoint.at('addresses').items().flatMap(ipWarnings)),
  // Only the beta version could write this field.
  prepare: (slice) => without(slice, 'endpoints.*.deprecatedTopology'),
  generationFollows: [[], ['metadata', 'labels']],
  rechecksName: true,
  countsDropped: true,
};
