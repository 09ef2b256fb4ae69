import { ipAddress, ipWarnings, parseIp } from '../validation/addresses.ts';
import {
  checkAtLeast,
  checkBetween,
  checkFormat,
  checkFormatIfSet,
  checkUnchanged,
  checkUnique,
  keepable,
} from '../validation/checks.ts';
import type { Field, Write } from '../validation/field.ts';
import { dnsSubdomain, qualifiedName } from '../validation/formats.ts';
import type { Json } from '../value/json.ts';
import { childAt, listAt, objectAt } from '../value/path.ts';
import { checkPodAnnotations } from './annotations.ts';
import { checkAnnotationUpdates } from './updates.ts';

/** A container that has ended stays ended, unless its restart policy would start it again. */
function checkStaysEnded(statuses: Field, policyOf: (name: Json | undefined) => string): void {
  listAt(statuses.old, []).forEach((old, index) => {
    const [name, end] = [childAt(old, 'name'), objectAt(old, ['state', 'terminated'])];
    if (!end || policyOf(name) === 'Always' || (policyOf(name) === 'OnFailure' && end['exitCode'] !== 0))
      return;
    if (
      statuses
        .items()
        .some((status) => status.at('name').value === name && !status.at('state', 'terminated').isSet)
    )
      statuses.at(index, 'state').forbidden('may not be transitioned to non-terminated state');
  });
}

function checkAddresses(list: Field): void {
  const addresses = list.items().map((item) => item.at('ip').calledAs(item));
  keepable(list, () => addresses.forEach((address) => checkFormat(address, ipAddress)));
  const families = new Set(addresses.map(({ text }) => parseIp(text)?.family));
  if (addresses.length > 2 || (addresses.length === 2 && (families.size < 2 || families.has(undefined))))
    list.invalid(
      'may specify no more than one IP for each IP family',
      addresses.map(({ text }) => ({ IP: text })),
    );
}

function checkClaimStatuses(list: Field, spec: Field): void {
  const declared = spec.itemsAt('resourceClaims').map((claim) => claim.at('name').text);
  const names = list.inEach('name');
  for (const name of names)
    if (!declared.includes(name.text))
      name.invalid('must match the name of an entry in `spec.resourceClaims`');
  checkUnique(names);
  for (const status of list.items())
    checkFormatIfSet(status.at('resourceClaimName').calledAs(status, 'name'), dnsSubdomain);
}

function checkUser(linux: Field, spec: Field): void {
  if (!linux.isSet) return;
  if (spec.at('os', 'name').text === 'windows')
    return void linux.forbidden('cannot be set for a windows pod');
  for (const id of [linux.at('uid'), linux.at('gid'), ...linux.itemsAt('supplementalGroups')])
    checkBetween(id, 0, 2 ** 31 - 1);
}

export const STATUS_LISTS = ['containerStatuses', 'initContainerStatuses', 'ephemeralContainerStatuses'];

export function validatePodStatus({ root }: Write): void {
  const [spec, status] = [root.at('spec'), root.at('status')];
  const [policy, firstHost] = [spec.at('restartPolicy').text, status.at('hostIPs', 0, 'ip')];
  const sidecars = spec
    .itemsAt('initContainers')
    .filter((container) => container.at('restartPolicy').isSet)
    .map((container) => container.at('name').value);
  checkAnnotationUpdates(root.at('metadata', 'annotations'));
  checkPodAnnotations(root.at('metadata', 'annotations'), spec);
  for (const condition of status.itemsAt('conditions')) {
    checkFormat(condition.at('type').calledAs(condition, 'Type'), qualifiedName);
    checkAtLeast(condition.at('observedGeneration'), 0, 'must be a non-negative integer');
  }
  checkAtLeast(status.at('observedGeneration'), 0, 'must be a non-negative integer');
  keepable(status, () => checkFormatIfSet(status.at('nominatedNodeName'), dnsSubdomain));
  checkUnchanged(status.at('qosClass'));
  checkStaysEnded(status.at('containerStatuses'), () => policy);
  checkStaysEnded(status.at('initContainerStatuses'), (name) =>
    sidecars.includes(name) ? 'Always' : policy,
  );
  checkStaysEnded(status.at('ephemeralContainerStatuses'), () => 'Never');
  checkClaimStatuses(status.at('resourceClaimStatuses'), spec);
  checkAddresses(status.at('podIPs'));
  checkAddresses(status.at('hostIPs'));
  if (firstHost.isSet && firstHost.text !== status.at('hostIP').text)
    firstHost.invalid('must be equal to `hostIP`');
  for (const container of STATUS_LISTS.flatMap((list) => status.itemsAt(list)))
    checkUser(container.at('user', 'linux'), spec);
}

export const podStatusWarnings = ({ root }: Write): string[] =>
  ['podIPs', 'hostIPs'].flatMap((list) =>
    root.itemsAt('status', list).flatMap((item) => ipWarnings(item.at('ip'))),
  );
