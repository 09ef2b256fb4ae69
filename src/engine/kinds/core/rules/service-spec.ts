import { cidr, cidrWarnings, ipAddress, ipWarnings } from '../../../validation/addresses.ts';
import {
  checkBetween,
  checkFormat,
  checkFormatIfSet,
  checkLabels,
  checkOneOf,
  checkPort,
  checkPortOrName,
  checkUnchanged,
  checkUnique,
  forbidChange,
  need,
  repeatsIn,
} from '../../../validation/checks.ts';
import type { Field, Validator, Write } from '../../../validation/field.ts';
import { complaints, dnsLabel, dnsSubdomain, qualifiedName } from '../../../validation/formats.ts';
import type { JsonObject } from '../../../value/json.ts';
import { checkRoutable } from '../../shared/networking.ts';
import { checkAddressesKept, noteClusterDemands } from './service-addresses.ts';
import {
  hasAddress,
  hasHealthPort,
  hasNodePorts,
  isBalanced,
  isExternal,
  isHeadless,
  specOf,
} from './service-types.ts';

const SOURCE_RANGES = 'service.beta.kubernetes.io/load-balancer-source-ranges';
const ONLY_BALANCED = "may only be used when `type` is 'LoadBalancer'";

function checkPorts(spec: Field, values: JsonObject): void {
  const ports = spec.itemsAt('ports');
  if (!isHeadless(values) && hasAddress(values)) need(spec.at('ports'));
  const names = ports.map((port) => port.at('name'));
  if (ports.length > 1) for (const name of names) need(name);
  checkUnique(names.filter(({ isSet }) => isSet));
  for (const port of ports) {
    checkFormatIfSet(port.at('name'), dnsLabel);
    checkPort(port.at('port'));
    checkOneOf(port.at('protocol'), ['SCTP', 'TCP', 'UDP']);
    checkPortOrName(port.at('targetPort'));
    checkFormatIfSet(port.at('appProtocol'), qualifiedName);
  }
  const under = (name: string) => (port: Field) => `${port.at(name).number}/${port.at('protocol').text}`;
  const pinned = ports.filter((port) => port.at('nodePort').isSet);
  for (const port of values['type'] === 'ClusterIP' ? pinned : [])
    port
      .at('nodePort')
      .forbidden("may not be used when `type` is 'ClusterIP'", port.at('nodePort'), spec.at('type'));
  for (const port of repeatsIn(pinned, under('nodePort'))) port.at('nodePort').duplicate();
  checkUnique(ports, under('port'));
}

function checkExternalName(spec: Field): void {
  const detail = 'may not be set for ExternalName services';
  for (const field of ['clusterIPs', 'ipFamilies', 'ipFamilyPolicy'].map((name) => spec.at(name)))
    if (field.isSet) field.forbidden(detail, field, spec.at('type'));
  const name = spec.at('externalName');
  const host = name.text.replace(/\.$/, '');
  if (host) checkFormat(name, dnsSubdomain, host);
  else name.required();
}

function checkSourceRanges(root: Field, values: JsonObject): void {
  const ranges = root
    .at('spec', 'loadBalancerSourceRanges')
    .calledAs(root, 'spec', 'LoadBalancerSourceRanges');
  const annotation = root.at('metadata', 'annotations').key(SOURCE_RANGES);
  const source = ranges.isSet ? ranges : annotation;
  if (source.isSet && !isBalanced(values)) source.forbidden(ONLY_BALANCED);
  for (const range of ranges.items())
    checkFormat(range.calledAs(ranges, range.address.at(-1) ?? 0), cidr, range.text.trim());
  if (!ranges.isSet && annotation.text.trim())
    for (const range of annotation.text.split(',')) checkFormat(annotation, cidr, range.trim());
}

function checkTraffic(spec: Field, values: JsonObject, was: JsonObject): void {
  const [policy, health] = [spec.at('externalTrafficPolicy'), spec.at('healthCheckNodePort')];
  if (isExternal(values)) checkOneOf(policy, ['Cluster', 'Local']);
  else if (policy.isSet) policy.invalid('may only be set for externally-accessible services');
  if (hasHealthPort(values)) checkPort(health);
  else if (health.isSet)
    health.invalid("may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'");
  if (hasHealthPort(values) && hasHealthPort(was)) forbidChange(health, 'field is immutable');
  checkOneOf(spec.at('internalTrafficPolicy'), ['Cluster', 'Local']);
  checkOneOf(spec.at('trafficDistribution'), ['PreferClose', 'PreferSameZone', 'PreferSameNode']);
  checkOneOf(spec.at('sessionAffinity'), ['ClientIP', 'None']);
  const timeout = spec.at('sessionAffinityConfig', 'clientIP', 'timeoutSeconds');
  if (values['sessionAffinity'] === 'ClientIP')
    checkBetween(timeout, 1, 86_400, 'must be greater than 0 and less than 86400');
}

function checkBalancer(spec: Field, values: JsonObject, was: JsonObject): void {
  const [allocates, className] = [spec.at('allocateLoadBalancerNodePorts'), spec.at('loadBalancerClass')];
  if (!isBalanced(values)) {
    for (const field of [allocates, className])
      if (field.isSet) field.forbidden(ONLY_BALANCED, field, spec.at('type'));
    return;
  }
  checkFormatIfSet(className, qualifiedName);
  if (isBalanced(was))
    checkUnchanged(className, () => className.invalid('may not change once set', className.value ?? null));
}

export const validateService: Validator = (write) => {
  const spec = write.root.at('spec');
  const [values, was] = [specOf(write.object), specOf(write.old)];
  checkAddressesKept(write);
  checkOneOf(spec.at('type'), ['ClusterIP', 'ExternalName', 'LoadBalancer', 'NodePort']);
  checkPorts(spec, values);
  if (isHeadless(values) && hasNodePorts(values))
    spec.at('clusterIPs', 0).invalid(`may not be set to 'None' for ${spec.at('type').text} services`).advice =
      isHeadless(was)
        ? 'This type needs a cluster IP, which a headless Service cannot get. Add a second Service of this type.'
        : 'This type needs a cluster IP. Leave `clusterIP: None` out.';
  if (!hasAddress(values)) checkExternalName(spec);
  checkLabels(spec.at('selector'));
  for (const address of spec.itemsAt('externalIPs'))
    if (checkFormat(address, ipAddress)) checkRoutable(address);
  checkSourceRanges(write.root, values);
  checkTraffic(spec, values, was);
  checkBalancer(spec, values, was);
  noteClusterDemands(write);
};

export function serviceWarnings({ root, object }: Write): string[] {
  const [spec, values] = [root.at('spec'), specOf(object)];
  const hints = root.at('metadata', 'annotations', 'service.kubernetes.io/topology-aware-hints');
  const headless = isHeadless(values) || values['clusterIP'] === 'None';
  return [
    ...complaints([
      hints.isSet,
      'annotation service.kubernetes.io/topology-aware-hints is deprecated, please use service.kubernetes.io/topology-mode instead',
    ]),
    ...[...spec.itemsAt('clusterIPs'), ...spec.itemsAt('externalIPs'), spec.at('loadBalancerIP')].flatMap(
      ipWarnings,
    ),
    ...spec.itemsAt('loadBalancerSourceRanges').flatMap(cidrWarnings),
    ...complaints(
      [headless && 'loadBalancerIP' in values, 'spec.loadBalancerIP is ignored for headless services'],
      [headless && 'externalIPs' in values, 'spec.externalIPs is ignored for headless services'],
      [
        headless && values['sessionAffinity'] !== 'None',
        'spec.SessionAffinity is ignored for headless services',
      ],
      [
        !hasAddress(values) && 'externalIPs' in values,
        'spec.externalIPs is ignored when spec.type is "ExternalName"',
      ],
      [
        hasAddress(values) && 'externalName' in values,
        'spec.externalName is ignored when spec.type is not "ExternalName"',
      ],
    ),
  ];
}
