import { repeatsIn } from '../../../validation/checks.ts';
import type { Field, Write } from '../../../validation/field.ts';
import type { Json, JsonObject } from '../../../value/json.ts';
import { listAt, stringAt, valueAt } from '../../../value/path.ts';
import type { Demand } from '../../model.ts';
import { NODE_PORTS } from './service-allocation.ts';
import { hasHealthPort, specOf } from './service-types.ts';

const nodePortsOf = (service: Json | undefined) =>
  listAt(service, ['spec', 'ports']).flatMap((port) => valueAt(port, ['nodePort']) ?? []);

/** A port at the start of the range that no manager owns is our stand-in, where a real server would pick another. */
function holds(service: JsonObject, nodePort: number): boolean {
  const ports = listAt(service, ['spec', 'ports']);
  const port = ports.find((each) => valueAt(each, ['nodePort']) === nodePort);
  if (!port && specOf(service)['healthCheckNodePort'] !== nodePort) return false;
  const entries = listAt(service, ['metadata', 'managedFields']);
  if (entries.length === 0 || nodePort > NODE_PORTS.first + 2 * (ports.length + 1)) return true;
  const key = JSON.stringify({ port: valueAt(port, ['port']), protocol: valueAt(port, ['protocol']) });
  const owned = port ? ['f:ports', `k:${key}`, 'f:nodePort'] : ['f:healthCheckNodePort'];
  return entries.some((entry) => valueAt(entry, ['fieldsV1', 'f:spec', ...owned]));
}

/** The ports that the allocator is asked for. In a new Service, only ports of one number share a node port. */
function claimsOf({ root, old }: Write, sent: JsonObject): Field[] {
  const [asked, had] = [new Set(nodePortsOf(sent)), new Set(nodePortsOf(old))];
  const firstOfNumber = new Map<Json | undefined, Json | undefined>();
  return root.itemsAt('spec', 'ports').flatMap((port) => {
    const [number, nodePort] = [port.at('port').value, port.at('nodePort')];
    const value = nodePort.value ?? null;
    const isShared = old ? had.has(value) : firstOfNumber.get(number) === value;
    if (old) had.add(value);
    else if (!firstOfNumber.has(number)) firstOfNumber.set(number, value);
    return isShared || !asked.has(value) ? [] : nodePort;
  });
}

/** The health check's port is asked for last, and only by a Service that had no use for one. */
const healthClaimOf = ({ root, object, old }: Write, sent: JsonObject): Field[] =>
  hasHealthPort(specOf(object)) && !hasHealthPort(specOf(old)) && specOf(sent)['healthCheckNodePort']
    ? [root.at('spec', 'healthCheckNodePort')]
    : [];

function refuseClaim(claim: Field, isOwn: (nodePort: number) => boolean, services: readonly JsonObject[]) {
  const { first, last } = NODE_PORTS;
  const { number = first } = claim;
  if (number < first || number > last)
    return Object.assign(
      claim.invalid(`provided port is not in the valid range. The range of valid ports is ${first}-${last}`),
      { advice: 'That is the default range. A cluster can set another with `--service-node-port-range`.' },
    );
  const holder = services.find((service) => holds(service, number));
  if (!holder && !isOwn(number)) return undefined;
  const advice = holder
    ? `The Service \`${['namespace', 'name'].map((name) => stringAt(holder, ['metadata', name])).join('/')}\` has this node port when the request is sent. Choose another, or leave the field out to get a free one.`
    : 'This Service has that node port already. In a new Service, two protocols share one only if their `port` is the same too.';
  return Object.assign(claim.invalid('provided port is already allocated'), { advice });
}

/** On an update it is the allocator that finds this, before validation can. */
function refuseRepeat({ root }: Write): void {
  const pinned = root.itemsAt('spec', 'ports').filter((port) => port.at('nodePort').isSet);
  const identify = (port: Field) => `${port.at('protocol').text} ${port.at('nodePort').number}`;
  const [port] = repeatsIn(pinned, identify);
  if (!port) return;
  Object.assign(port.at('nodePort').duplicate(), {
    serverError: `duplicate nodePort: {${identify(port)}}`,
    advice: 'Two ports with one protocol cannot share a node port.',
  });
}

/** The allocator stops at the first node port that is out of its range, or taken. */
export function checkNodePorts(write: Write, { sent, others, isPartial }: Demand): void {
  const health = healthClaimOf(write, sent);
  const claims = [...claimsOf(write, sent), ...health];
  const services = claims.length > 0 ? others() : [];
  const taken = new Set<number | undefined>();
  // What this write gives up is still held.
  const isOwn = (nodePort: number) => taken.has(nodePort) || holds(write.old ?? {}, nodePort);
  for (const claim of claims) {
    const fault = refuseClaim(claim, isOwn, services);
    if (fault && health.includes(claim))
      fault.serverError = `Internal error occurred: failed to allocate requested HealthCheck NodePort ${claim.number}: ${fault.detail}`;
    if (fault) return;
    if (isPartial) claim.leaveUnchecked(`Whether another Service has the node port ${claim.number}.`);
    taken.add(claim.number);
  }
  if (write.old) refuseRepeat(write);
}
