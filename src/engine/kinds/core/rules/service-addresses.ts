import { ipAddress, parseIp } from '../../../validation/addresses.ts';
import { changedAt, checkFormat, checkOneOf, checkUnique } from '../../../validation/checks.ts';
import type { Fault } from '../../../validation/faults.ts';
import type { Field, Write } from '../../../validation/field.ts';
import type { JsonObject } from '../../../value/json.ts';
import { listAt } from '../../../value/path.ts';
import type { Demand } from '../../model.ts';
import { PLACEHOLDER_IP } from './service-allocation.ts';
import { checkNodePorts } from './service-node-ports.ts';
import { hasAddress, hasNodePorts, isBare, isHeadless, specOf } from './service-types.ts';

const familyOf = (address: Field) => `IPv${parseIp(address.text)?.family}`;

function checkAddressList(spec: Field): void {
  const [list, families] = [spec.at('clusterIPs'), spec.at('ipFamilies')];
  const addresses = list.items();
  if (!spec.at('clusterIP').isSet) list.invalid('must be empty when `clusterIP` is not specified');
  else if (list.at(0).text !== spec.at('clusterIP').text) list.invalid('first value must match `clusterIP`');
  for (const family of families.items()) checkOneOf(family, ['IPv4', 'IPv6']);
  checkUnique(families.items());
  checkOneOf(spec.at('ipFamilyPolicy'), ['PreferDualStack', 'RequireDualStack', 'SingleStack']);
  const isNone = list.at(0).text === 'None';
  if (isNone && addresses.length > 1) list.invalid("'None' must be the first and only value");
  const malformed = addresses.filter(
    (address) => !(isNone && address.text === 'None') && !checkFormat(address, ipAddress),
  );
  if (addresses.length > 2) list.invalid('may only hold up to 2 values');
  if (isNone || malformed.length > 0) return;
  if (addresses.length > 1 && new Set(addresses.map(familyOf)).size === 1)
    list.invalid('may specify no more than one IP for each IP family');
  addresses.forEach((address, index) => {
    const family = families.at(index).text;
    if (/^IPv[46]$/.test(family) && family !== familyOf(address))
      address.invalid(`expected an ${family} value as indicated by \`ipFamilies[${index}]\``);
  });
}

function checkFamilyPolicy(spec: Field): void {
  const policy = spec.at('ipFamilyPolicy');
  if (policy.text !== 'SingleStack') {
    const families = spec.at('ipFamilies');
    if (families.items().length === 1 && listAt(families.old, []).length === 2)
      policy.invalid("must be 'SingleStack' to release the secondary IP family");
    return;
  }
  for (const [name, noun] of Object.entries({ clusterIPs: 'cluster IPs', ipFamilies: 'IP families' }))
    if (spec.itemsAt(name).length === 2)
      policy.invalid(`must be 'RequireDualStack' or 'PreferDualStack' when multiple ${noun} are specified`);
}

/** The allocator reads these before the rest is validated, and stops at the first stage that fails. */
export function checkAllocation(write: Write, demand: Demand): void {
  const { root, object, faults } = write;
  const spec = root.at('spec');
  if (hasAddress(specOf(object))) {
    checkAddressList(spec);
    if (faults.length === 0) checkFamilyPolicy(spec);
  }
  if (faults.length === 0 && hasNodePorts(specOf(object))) checkNodePorts(write, demand);
}

function checkPrimaryKept(list: Field, cure: Pick<Fault, 'advice' | 'address'>): void {
  const old = listAt(list.old, []);
  const compared = old.length === list.items().length ? list.items() : [list.at(0)];
  for (const item of old.length > 0 ? compared : [])
    if (item.value !== item.old) Object.assign(item.invalid('may not change once set', list.value), cure);
}

export function checkAddressesKept({ root, object, old }: Write): void {
  const [spec, was] = [specOf(object), specOf(old)];
  if (!old || !hasAddress(spec) || !hasAddress(was)) return;
  checkPrimaryKept(root.at('spec', 'clusterIPs'), {
    advice: "A Service's cluster IP cannot change. Leave `spec.clusterIP` out.",
    address: ['spec', 'clusterIP'],
  });
  if (!isHeadless(spec) && !isHeadless(was))
    checkPrimaryKept(root.at('spec', 'ipFamilies'), changedAt(['spec', 'ipFamilies']));
}

/** What the request asks of the cluster's own address and port ranges. */
export function noteClusterDemands({ root, object, old }: Write): void {
  const [spec, was] = [specOf(object), specOf(old)];
  const [address, families] = root.at('spec').fields('clusterIP', 'ipFamilies');
  const { text } = address;
  if (parseIp(text) && text !== was['clusterIP'] && text !== PLACEHOLDER_IP)
    address.leaveUnchecked(`Whether ${text} is free, and in this cluster's range for Services.`);
  const hasIpv6 = (of: JsonObject) => listAt(of, ['ipFamilies']).includes('IPv6');
  if (hasIpv6(spec) && !hasIpv6(was) && !isBare(spec))
    families.leaveUnchecked('Whether this cluster has IPv6 addresses for Services.');
}
