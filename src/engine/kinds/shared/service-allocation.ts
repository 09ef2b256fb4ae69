import { structsIn } from '../../decode/fill.ts';
import type { Cursor } from '../../value/cursor.ts';
import { jsonEqual, type Json, type JsonObject } from '../../value/json.ts';
import { listAt, objectAt } from '../../value/path.ts';

/** Stand-ins for what a real server allocates. The address is from a block reserved for documentation. */
export const PLACEHOLDER_IP = '192.0.2.1';
const FIRST_NODE_PORT = 30_000;

const hasAddress = (spec: JsonObject) => spec['type'] !== 'ExternalName';
const isBalanced = (spec: JsonObject) => spec['type'] === 'LoadBalancer';
const hasNodePorts = (spec: JsonObject) => spec['type'] === 'NodePort' || isBalanced(spec);
const isExternal = (spec: JsonObject) =>
  hasNodePorts(spec) || (spec['type'] === 'ClusterIP' && spec['externalIPs'] !== undefined);
const hasHealthPort = (spec: JsonObject) => isBalanced(spec) && spec['externalTrafficPolicy'] === 'Local';

/** Fields that go when a change of type leaves no use for them, unless the same request changes them too. */
const NEEDED_WHEN: [fields: string[], needs: (spec: JsonObject) => boolean][] = [
  [['clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy', 'internalTrafficPolicy'], hasAddress],
  [['allocateLoadBalancerNodePorts', 'loadBalancerClass'], isBalanced],
  [['externalTrafficPolicy'], isExternal],
  [['healthCheckNodePort'], hasHealthPort],
];

/** Carries over what the server allocated earlier and the request leaves out, and drops what the new type cannot have. */
function carryOver(spec: JsonObject, ports: JsonObject[], old: JsonObject): void {
  const oldPorts = structsIn(old['ports']);
  for (const [fields, needs] of NEEDED_WHEN) {
    for (const field of needs(old) ? fields : []) {
      const isAllocated = needs === hasAddress || needs === hasHealthPort;
      if (!needs(spec) && jsonEqual(spec[field], old[field])) delete spec[field];
      else if (needs(spec) && isAllocated && old[field] !== undefined) spec[field] ??= old[field];
    }
  }
  if (
    spec['clusterIP'] &&
    spec['clusterIP'] !== old['clusterIP'] &&
    jsonEqual(spec['clusterIPs'], old['clusterIPs'])
  )
    spec['clusterIPs'] = [spec['clusterIP']];
  if (!hasNodePorts(old)) return;
  const [used, had] = [ports, oldPorts].map((list) => new Set(list.map((port) => port['nodePort'])));
  const byName = new Map(oldPorts.map((port) => [port['name'], port['nodePort']]));
  const onlyOldPorts = ports.every((port) => !port['nodePort'] || had?.has(port['nodePort']));
  for (const port of ports) {
    const earlier = byName.get(port['name']);
    if (!hasNodePorts(spec) && onlyOldPorts) delete port['nodePort'];
    else if (hasNodePorts(spec) && earlier && !used?.has(earlier)) port['nodePort'] ??= earlier;
  }
}

export function prepareService(service: JsonObject, old: JsonObject | undefined, at?: Cursor): JsonObject {
  const spec = { ...objectAt(service, ['spec']) };
  const ports = structsIn(spec['ports']).map((port) => ({ ...port }));
  if (ports.length > 0) spec['ports'] = ports;
  const allocate = (holder: JsonObject, field: string, value: () => Json, here?: Cursor) => {
    if (holder[field] !== undefined) return;
    holder[field] = value();
    here?.into(field).report('allocate');
  };
  if (old) carryOver(spec, ports, objectAt(old, ['spec']) ?? {});
  if (hasAddress(spec)) {
    allocate(spec, 'clusterIP', () => listAt(spec, ['clusterIPs'])[0] ?? PLACEHOLDER_IP, at?.into('spec'));
    const isBare = spec['clusterIP'] === 'None' && !spec['selector'];
    spec['clusterIPs'] ??= [spec['clusterIP'] ?? null];
    spec['ipFamilyPolicy'] ??= isBare ? 'RequireDualStack' : 'SingleStack';
    spec['ipFamilies'] ??= isBare && spec['ipFamilyPolicy'] !== 'SingleStack' ? ['IPv4', 'IPv6'] : ['IPv4'];
  }
  const used = new Set([...ports.map((port) => port['nodePort']), spec['healthCheckNodePort']]);
  let next = FIRST_NODE_PORT;
  const freePort = () => {
    while (used.has(next)) next++;
    return next++;
  };
  if (hasNodePorts(spec) && spec['allocateLoadBalancerNodePorts'] !== false) {
    ports.forEach((port, index) =>
      allocate(port, 'nodePort', freePort, at?.into('spec').into('ports').into(index)),
    );
  }
  if (hasHealthPort(spec)) allocate(spec, 'healthCheckNodePort', freePort, at?.into('spec'));
  return isBalanced(spec)
    ? { ...service, spec }
    : { ...service, spec, status: { ...objectAt(service, ['status']), loadBalancer: {} } };
}
