import { structsIn } from '../../../decode/fill.ts';
import { parseIp } from '../../../validation/addresses.ts';
import type { Cursor } from '../../../value/trace.ts';
import { jsonEqual, type JsonObject } from '../../../value/json.ts';
import { listAt, objectAt, stringAt } from '../../../value/path.ts';
import {
  hasAddress,
  hasHealthPort,
  hasNodePorts,
  isBalanced,
  isBare,
  isExternal,
  isHeadless,
  specOf,
} from './service-types.ts';

/** Stand-ins for what a real server allocates. The addresses are from blocks reserved for documentation. */
export const PLACEHOLDER_IP = '192.0.2.1';
const PLACEHOLDER_IPV6 = '2001:db8::1';
export const NODE_PORTS = { first: 30_000, last: 32_767 };

const getsNodePorts = (spec: JsonObject) =>
  spec['type'] === 'NodePort' || (isBalanced(spec) && spec['allocateLoadBalancerNodePorts'] !== false);

/** Carries over what the server allocated earlier and the request leaves out. */
function carryOver(spec: JsonObject, ports: JsonObject[], old: JsonObject): void {
  const keep = (...names: string[]) => {
    for (const name of names) if (old[name] !== undefined) spec[name] ??= old[name];
  };
  if (hasAddress(old) && hasAddress(spec)) keep('clusterIP', 'clusterIPs', 'ipFamilyPolicy');
  if (hasHealthPort(old) && hasHealthPort(spec)) keep('healthCheckNodePort');
  if (spec['clusterIP'] === old['clusterIP']) keep('clusterIPs');
  else if (jsonEqual(spec['clusterIPs'], old['clusterIPs'])) delete spec['clusterIPs'];
  if (!getsNodePorts(old) || !getsNodePorts(spec)) return;
  const used = new Set(ports.map((port) => port['nodePort']));
  const byName = new Map(structsIn(old['ports']).map((port) => [port['name'], port['nodePort']]));
  for (const port of ports) {
    const earlier = byName.get(port['name']);
    if (earlier && !used.has(earlier)) port['nodePort'] ??= earlier;
  }
}

/** Fields that go when a change of type leaves no use for them, unless the same request changes them too. */
const NEEDED_WHEN: [fields: string[], needs: (spec: JsonObject) => boolean][] = [
  [['clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy', 'internalTrafficPolicy'], hasAddress],
  [['allocateLoadBalancerNodePorts', 'loadBalancerClass'], isBalanced],
  [['externalTrafficPolicy'], isExternal],
  [['healthCheckNodePort'], hasHealthPort],
];

function dropUnneeded(spec: JsonObject, ports: JsonObject[], old: JsonObject): void {
  for (const [fields, needs] of NEEDED_WHEN) {
    if (!needs(old) || needs(spec)) continue;
    for (const field of fields) if (jsonEqual(spec[field], old[field])) delete spec[field];
  }
  const had = new Set(structsIn(old['ports']).map((port) => port['nodePort']));
  if (
    hasNodePorts(old) &&
    !hasNodePorts(spec) &&
    ports.every(({ nodePort }) => !nodePort || had.has(nodePort))
  )
    for (const port of ports) delete port['nodePort'];
}

/** The cluster is taken to have IPv4 alone, unless the Service asks for more. */
function settleFamilies(spec: JsonObject, old: JsonObject): void {
  const policy = (spec['ipFamilyPolicy'] ??= isBare(spec) ? 'RequireDualStack' : 'SingleStack');
  for (const name of policy === 'SingleStack' ? ['clusterIPs', 'ipFamilies'] : [])
    if (spec[name] && jsonEqual(spec[name], old[name])) spec[name] = listAt(spec, [name]).slice(0, 1);
  const families = [...listAt(spec, ['ipFamilies'])];
  for (const address of listAt(spec, ['clusterIPs']).slice(families.length)) {
    const family = `IPv${parseIp(address as string)?.family ?? 4}`;
    if (address !== 'None' && !families.includes(family)) families.push(family);
  }
  if (families.length === 0) families.push('IPv4');
  const wantsBoth = policy === 'RequireDualStack' || (policy === 'PreferDualStack' && isBare(spec));
  // A family that an update takes away is not put back, but refused.
  const isReduced = listAt(spec, ['ipFamilies']).length === 1 && listAt(old, ['ipFamilies']).length === 2;
  if (wantsBoth && !isReduced && families.length === 1)
    families.push(families[0] === 'IPv4' ? 'IPv6' : 'IPv4');
  spec['ipFamilies'] = families;
}

function allocateAddresses(spec: JsonObject, at?: Cursor): void {
  const addresses = listAt(spec, ['clusterIPs']);
  // Addresses without a `clusterIP` are refused.
  if (isHeadless(spec) || (addresses.length > 0 && !spec['clusterIP'])) return;
  const families = listAt(spec, ['ipFamilies']);
  const isPair = families.includes('IPv4') && families.includes('IPv6');
  const missing = families.slice(addresses.length, isPair ? 2 : 1);
  const all = [
    ...addresses,
    ...missing.map((family) => (family === 'IPv6' ? PLACEHOLDER_IPV6 : PLACEHOLDER_IP)),
  ];
  if (!spec['clusterIP']) at?.into('clusterIP').report('allocate');
  spec['clusterIP'] ??= all[0] ?? null;
  spec['clusterIPs'] = all;
}

function allocatePorts(
  spec: JsonObject,
  ports: JsonObject[],
  old: JsonObject | undefined,
  at?: Cursor,
): void {
  const isNew = old === undefined;
  // A port that this write gives up is still held, so a new one is always another.
  const used = new Set([
    ...[...ports, ...structsIn(old?.['ports'])].map((port) => port['nodePort']),
    ...[spec, old].map((side) => side?.['healthCheckNodePort']),
  ]);
  let next = NODE_PORTS.first;
  const freePort = () => {
    while (used.has(next)) next++;
    return next++;
  };
  // In a new Service, one port number under two protocols gets one node port.
  const shared = new Map(
    ports.filter((port) => isNew && port['nodePort']).map((port) => [port['port'], port['nodePort']]),
  );
  ports.forEach((port, index) => {
    if (port['nodePort'] || !getsNodePorts(spec)) return;
    port['nodePort'] = shared.get(port['port']) ?? freePort();
    if (isNew) shared.set(port['port'], port['nodePort']);
    at?.into('ports', index, 'nodePort').report('allocate');
  });
  if (!hasHealthPort(spec) || spec['healthCheckNodePort']) return;
  spec['healthCheckNodePort'] = freePort();
  at?.into('healthCheckNodePort').report('allocate');
}

export function prepareService(service: JsonObject, old: JsonObject | undefined, at?: Cursor): JsonObject {
  const [spec, was] = [{ ...specOf(service) }, specOf(old)];
  const ports = structsIn(spec['ports']).map((port) => ({ ...port }));
  if (ports.length > 0) spec['ports'] = ports;
  if (old) carryOver(spec, ports, was);
  if (spec['clusterIP']) spec['clusterIPs'] ??= [spec['clusterIP']];
  if (hasAddress(spec)) {
    settleFamilies(spec, was);
    allocateAddresses(spec, at?.into('spec'));
  }
  allocatePorts(spec, ports, old && was, at?.into('spec'));
  if (old) dropUnneeded(spec, ports, was);
  // It is validated and stored, and no read shows it.
  if (!hasAddress(spec) && /^(?:Cluster|Local)$/.test(stringAt(spec, ['internalTrafficPolicy']) ?? ''))
    delete spec['internalTrafficPolicy'];
  return isBalanced(spec)
    ? { ...service, spec }
    : { ...service, spec, status: { ...objectAt(service, ['status']), loadBalancer: {} } };
}
