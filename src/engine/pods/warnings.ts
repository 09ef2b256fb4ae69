import { amountOf, isWholeAmount } from '../decode/quantity.ts';
import { ipWarnings } from '../validation/addresses.ts';
import { remark, repeatsIn } from '../validation/checks.ts';
import { formatFieldPath } from '../validation/faults.ts';
import type { Field } from '../validation/field.ts';
import { childAt } from '../value/path.ts';
import { annotationWarnings, appArmorWarnings, deprecatedSources, labelWarnings } from './deprecations.ts';
import { containersOf } from './containers.ts';
import { overlapWarnings } from './overlaps.ts';

export function* fractionWarnings(resources: Field, names: string[]): Generator<string> {
  for (const amount of ['limits', 'requests'].flatMap((side) =>
    names.map((name) => resources.at(side).key(name)),
  ))
    if (/[.mun]|e-/.test(amount.text) && !isWholeAmount(amountOf(amount.value)))
      yield remark(amount, `fractional byte value "${amount.text}" is invalid, must be an integer`);
}

function* volumeWarnings(volume: Field): Generator<string> {
  yield* deprecatedSources(volume);
  if (volume.at('ephemeral').isSet)
    yield* fractionWarnings(volume.at('ephemeral', 'volumeClaimTemplate', 'spec', 'resources'), ['storage']);
  yield* overlapWarnings(volume);
}

function* envWarnings(container: Field): Generator<string> {
  for (const variable of repeatsIn(container.itemsAt('env'), ({ value }) => childAt(value, 'name'))) {
    const [name, value] = [variable.at('name').text, variable.at('value').text];
    const buildsOnEarlier = value.includes(`$(${name})`) && value !== `$(${name})`;
    if (!buildsOnEarlier)
      yield remark(
        variable,
        `hides previous definition of ${JSON.stringify(name)}, which may be dropped when using apply`,
      );
  }
}

function* portWarnings(containers: Field[]): Generator<string> {
  const [byNumber, byName] = [new Map<string, Field[]>(), new Map<string, Field>()];
  const nameOf = (port: Field) => formatFieldPath(port.path);
  for (const port of containers.flatMap((container) => container.itemsAt('ports'))) {
    const [address, host, name] = [port.at('hostIP').text, port.at('hostPort').value, port.at('name').text];
    if (address && !host) yield remark(port, `hostIP set without hostPort: ${goPort(port)}`);
    const key = `${port.at('containerPort').number}/${port.at('protocol').text}`;
    const earlier = byNumber.get(key) ?? [];
    for (const other of earlier) {
      const [otherAddress, otherHost] = [other.at('hostIP').text, other.at('hostPort').value];
      if (address === otherAddress && host === otherHost)
        yield remark(port, `duplicate port definition with ${nameOf(other)}`);
      else if (!host !== !otherHost) yield remark(port, `overlapping port definition with ${nameOf(other)}`);
      else if (host === otherHost && !address !== !otherAddress)
        yield remark(port, `dangerously ambiguous port definition with ${nameOf(other)}`);
    }
    byNumber.set(key, [...earlier, port]);
    const namesake = byName.get(name);
    if (namesake)
      yield remark(
        port,
        `duplicate port name "${name}" with ${nameOf(namesake)}, services and probes that select ports by name will use ${nameOf(namesake)}`,
      );
    else if (name) byName.set(name, port);
  }
}

const goPort = (port: Field) =>
  `{Name:${port.at('name').text} HostPort:0 ContainerPort:${port.at('containerPort').number} Protocol:${port.at('protocol').text} HostIP:${port.at('hostIP').text}}`;

function* listWarnings(spec: Field): Generator<string> {
  const secrets = spec.at('imagePullSecrets').inEach('name');
  const addresses = spec.at('hostAliases').inEach('ip');
  for (const ip of repeatsIn(addresses)) yield remark(ip, `duplicate ip ${JSON.stringify(ip.text)}`);
  for (const name of repeatsIn(secrets)) yield remark(name, `duplicate name ${JSON.stringify(name.text)}`);
  for (const name of secrets) if (!name.text) yield remark(name, 'invalid empty name ""');
  for (const ip of [...spec.itemsAt('dnsConfig', 'nameservers'), ...addresses]) yield* ipWarnings(ip);
}

/** The warnings about a Pod, or a template of one. */
export function podWarnings(pod: Field): string[] {
  const spec = pod.at('spec');
  const [containers, grace] = [containersOf(spec), spec.at('terminationGracePeriodSeconds')];
  return [
    ...labelWarnings(spec),
    ...annotationWarnings(pod.at('metadata', 'annotations'), spec),
    ...spec.itemsAt('volumes').flatMap((volume) => [...volumeWarnings(volume)]),
    ...(pod.address.length > 0 ? appArmorWarnings(pod) : []),
    ...listWarnings(spec),
    ...containers.flatMap((container) => [
      ...fractionWarnings(container.at('resources'), ['memory', 'ephemeral-storage']),
      ...envWarnings(container),
    ]),
    ...portWarnings(containers),
    ...((grace.number ?? 0) < 0
      ? [remark(grace, 'must be >= 0; negative values are invalid and will be treated as 1')]
      : []),
  ];
}
