import {
  checkBetween,
  checkFormat,
  checkFormatIfSet,
  checkLabels,
  checkOneOf,
  checkUnique,
  need,
} from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { dnsLabel, dnsSubdomain, qualifiedName } from '../validation/formats.ts';
import { checkAnnotations } from '../validation/metadata.ts';
import { checkPodClaims, checkResources } from './resources.ts';
import { checkAffinity, checkSpread, checkTolerations } from './scheduling.ts';
import { checkPodAnnotations, checkProfilesAgree } from './annotations.ts';
import { checkContainers, containersOf } from './containers.ts';
import { sayGatedUnchecked } from './gated.ts';
import { checkDns, checkHostAliases, checkHostNetwork } from './network.ts';
import { checkPodResources } from './pod-resources.ts';
import { checkPodSecurity } from './security.ts';
import { checkVolumes } from './volumes.ts';
import { checkHostProcess, checkOs } from './windows.ts';

const NAMES = {
  serviceAccountName: dnsSubdomain,
  nodeName: dnsSubdomain,
  hostname: dnsLabel,
  subdomain: dnsLabel,
  priorityClassName: dnsSubdomain,
  runtimeClassName: dnsSubdomain,
};

function checkUserNamespace(spec: Field, containers: Field[]): void {
  if (spec.at('hostUsers').value !== false) return;
  const shared = [
    spec.at('hostNetwork'),
    spec.at('hostPID').calledAs(spec, 'HostPID'),
    spec.at('hostIPC').calledAs(spec, 'HostIPC'),
  ];
  for (const field of shared) if (field.isSet) field.forbidden('when `hostUsers` is false');
  for (const devices of containers.map((container) => container.at('volumeDevices')))
    if (devices.isSet) devices.forbidden('when `hostUsers` is false').keepable = true;
}

function checkGates(spec: Field): void {
  for (const gate of spec.itemsAt('readinessGates')) checkFormat(gate.at('conditionType'), qualifiedName);
  const names = spec.itemsAt('schedulingGates').map((gate) => gate.at('name').calledAs(gate));
  for (const name of names) checkFormat(name, qualifiedName);
  checkUnique(names);
}

export function checkPodSpec(spec: Field, volumes = spec.itemsAt('volumes')): void {
  const containers = containersOf(spec);
  const [preemption, overhead] = spec.fields('preemptionPolicy', 'overhead');
  checkContainers(spec, checkVolumes(volumes));
  checkPodClaims(spec.at('resourceClaims'));
  checkPodResources(spec);
  checkHostNetwork(spec);
  checkOneOf(spec.at('restartPolicy'), ['Always', 'OnFailure', 'Never']);
  checkDns(spec);
  checkLabels(spec.at('nodeSelector'));
  checkPodSecurity(spec);
  checkAffinity(spec);
  checkGates(spec);
  checkSpread(spec.at('topologySpreadConstraints'));
  checkHostProcess(spec, containers);
  checkUserNamespace(spec, containers);
  for (const [name, format] of Object.entries(NAMES)) checkFormatIfSet(spec.at(name), format);
  checkBetween(spec.at('activeDeadlineSeconds'), 1, 2 ** 31 - 1);
  checkTolerations(spec.at('tolerations'));
  checkHostAliases(spec.at('hostAliases'));
  if (preemption.isSet && need(preemption)) checkOneOf(preemption, ['PreemptLowerPriority', 'Never']);
  // The server checks the overhead as if it were a container's limits.
  if (overhead.isSet) checkResources(overhead.holding({ limits: overhead.value ?? null }));
  checkOs(spec, containers);
  if (spec.review.old) sayGatedUnchecked(spec);
}

/** `volumes` are those that count, where they are not simply the template's. */
export function checkPodTemplate(template: Field, volumes?: Field[]): void {
  const spec = template.at('spec');
  const part = (name: string) => template.at('metadata', name).calledAs(template, name);
  checkLabels(part('labels'));
  checkAnnotations(part('annotations'));
  checkPodAnnotations(part('annotations'), spec);
  checkPodSpec(spec, volumes);
  checkProfilesAgree(part('annotations'), spec);
  if (spec.at('ephemeralContainers').isSet)
    spec.at('ephemeralContainers').forbidden('ephemeral containers not allowed in pod template');
}
