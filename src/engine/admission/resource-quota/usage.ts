import { amountOf, isWholeAmount } from '../../decode/quantity.ts';
import { isExtended, isHugePages } from '../../pods/resources.ts';
import { groupOf, type ResourceType } from '../../schema/model.ts';
import type { Field } from '../../validation/field.ts';
import type { JsonObject } from '../../value/json.ts';
import { valueAt } from '../../value/path.ts';
import { CLAIM_SIZE, storageClassOf } from '../persistent-volume-claim-resize.ts';
import { addTo, amountsIn, fieldOf, podAmounts, type Amounts, type Side } from '../pod-parts.ts';

const COMPUTE = ['cpu', 'memory', 'ephemeral-storage'];
const MOST_DEVICES = 32;

/** These are also counted under their bare names, from before there was `count/`. */
const COUNTED_BY_NAME =
  'configmaps persistentvolumeclaims replicationcontrollers resourcequotas secrets services'.split(' ');

/** The names under which a quota can cap a pod's request or limit. */
function quotaNames(side: Side, resource: string): string[] {
  if (side === 'limits') return COMPUTE.includes(resource) ? [`limits.${resource}`] : [];
  if (COMPUTE.includes(resource) || isHugePages(resource)) return [resource, `requests.${resource}`];
  return isExtended(resource) ? [`requests.${resource}`] : [];
}

/** The other way round: `cpu` is `['requests', 'cpu']`. */
export function cappedBy(name: string): [Side, string] {
  return [name.startsWith('limits.') ? 'limits' : 'requests', name.replace(/^(?:limits|requests)\./, '')];
}

function podUsage(pod: Field): [string, string][] {
  if (['Succeeded', 'Failed'].includes(pod.at('status', 'phase').text)) return [];
  const compute = (['requests', 'limits'] as const).flatMap((side) => {
    const amounts = podAmounts(pod, side);
    // What has no limit has none with the overhead either.
    for (const [name, overhead] of amountsIn(pod.at('spec', 'overhead')))
      if (side === 'requests' || amountOf(amounts.get(name)) > 0n) addTo(amounts, name, overhead);
    return [...amounts].flatMap(([resource, amount]) =>
      quotaNames(side, resource).map((name): [string, string] => [name, amount]),
    );
  });
  return [['pods', '1'], ...compute];
}

function serviceUsage(service: Field): [string, string][] {
  const spec = service.at('spec');
  const type = spec.at('type').text;
  const allocates = spec.at('allocateLoadBalancerNodePorts').value !== false;
  const ports = ['NodePort', 'LoadBalancer'].includes(type) ? spec.itemsAt('ports') : [];
  return [
    ['services.nodeports', String(ports.filter((port) => allocates || port.at('nodePort').value).length)],
    ['services.loadbalancers', type === 'LoadBalancer' ? '1' : '0'],
  ];
}

/** A claim that is growing counts as the larger of what it asks for and what it was given, in whole bytes. */
function claimUsage(claim: JsonObject): [string, string][] {
  const [asked, given] = [
    valueAt(claim, CLAIM_SIZE),
    valueAt(claim, ['status', 'allocatedResources', 'storage']),
  ];
  const larger = (amountOf(given) > amountOf(asked) ? given : (asked ?? '0')) as string;
  const size = isWholeAmount(amountOf(larger)) ? larger : String(amountOf(larger) / amountOf('1') + 1n);
  const name = storageClassOf(claim);
  const byClass: [string, string][] = [
    [`${name}.storageclass.storage.k8s.io/persistentvolumeclaims`, '1'],
    [`${name}.storageclass.storage.k8s.io/requests.storage`, size],
  ];
  return [['requests.storage', size], ...(name ? byClass : [])];
}

/** A request for all devices counts as the most that a claim can get, and one with alternatives as the largest of each class. */
function deviceUsage(claim: Field): Amounts {
  const usage: Amounts = new Map();
  for (const request of claim.itemsAt('spec', 'devices', 'requests')) {
    const most = new Map<string, number>();
    for (const choice of [request.at('exactly'), ...request.itemsAt('firstAvailable')]) {
      const name = choice.at('deviceClassName').text;
      const count =
        choice.at('allocationMode').text === 'All' ? MOST_DEVICES : (choice.at('count').number ?? 1);
      if (name) most.set(name, Math.max(most.get(name) ?? 0, count));
    }
    for (const [name, count] of most)
      addTo(usage, `${name}.deviceclass.resource.k8s.io/devices`, String(count));
  }
  return usage;
}

/** What an object counts for, by the names that a quota's `hard` can have. */
export function usageOf(object: JsonObject, { apiVersion, kind, plural }: ResourceType): Amounts {
  const group = groupOf(apiVersion);
  if (kind === 'Event' && ['', 'events.k8s.io'].includes(group)) return new Map();
  const devices = group === 'resource.k8s.io' && kind === 'ResourceClaim' ? deviceUsage(fieldOf(object)) : [];
  if (group) return new Map([...devices, [`count/${plural}.${group}`, '1']]);
  const usage = new Map([
    ...(kind === 'Pod' ? podUsage(fieldOf(object)) : []),
    ...(kind === 'Service' ? serviceUsage(fieldOf(object)) : []),
    ...(kind === 'PersistentVolumeClaim' ? claimUsage(object) : []),
  ]);
  if (COUNTED_BY_NAME.includes(plural)) usage.set(plural, '1');
  return usage.set(`count/${plural}`, '1');
}
