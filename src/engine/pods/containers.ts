import { checkOneOf, checkUnique, need, needFormat, repeatsIn } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { dnsLabel } from '../validation/formats.ts';
import { checkClaimUses, checkResources } from './resources.ts';
import { checkEnv } from './env.ts';
import { checkMounts } from './mounts.ts';
import { checkHostPorts, checkPorts } from './network.ts';
import { checkProbesAndHooks, PROBES } from './probes.ts';
import { checkContainerSecurity } from './security.ts';

export const CONTAINER_LISTS = ['initContainers', 'containers', 'ephemeralContainers'];

export const containersOf = (spec: Field): Field[] => CONTAINER_LISTS.flatMap((list) => spec.itemsAt(list));

const NOT_FOR_EPHEMERAL = ['ports', 'resizePolicy', 'lifecycle', ...PROBES];

/** The server leaves the policy's index out of most of these paths. */
function checkResizePolicy(list: Field, spec: Field): void {
  for (const policy of repeatsIn(list.items(), (item) => item.at('resourceName').text))
    policy.duplicate(policy.at('resourceName').text);
  for (const policy of list.items()) {
    const [name, restart] = [
      policy.at('resourceName').calledAs(list),
      policy.at('restartPolicy').calledAs(list),
    ];
    if (need(name)) checkOneOf(name, ['cpu', 'memory']);
    if (need(restart)) checkOneOf(restart, ['NotRequired', 'RestartContainer']);
    if (spec.at('restartPolicy').text === 'Never' && restart.text !== 'NotRequired')
      restart.invalid("must be 'NotRequired' when `restartPolicy` is 'Never'");
  }
}

function checkContainer(container: Field, spec: Field, volumes: Map<string, Field>): void {
  needFormat(container.at('name'), dnsLabel);
  need(container.at('image'));
  checkOneOf(container.at('terminationMessagePolicy'), ['File', 'FallbackToLogsOnError']);
  checkPorts(container.at('ports'));
  checkEnv(container);
  checkMounts(container, volumes);
  checkOneOf(container.at('imagePullPolicy'), ['Always', 'IfNotPresent', 'Never']);
  checkResources(container.at('resources'));
  checkClaimUses(container.at('resources', 'claims'), spec);
  checkResizePolicy(container.at('resizePolicy'), spec);
  checkContainerSecurity(container.at('securityContext'), spec);
}

function checkInitContainer(container: Field, gracePeriod: number): void {
  if (container.at('restartPolicy').text === 'Always') return checkProbesAndHooks(container, gracePeriod);
  for (const name of ['lifecycle', ...PROBES])
    if (container.at(name).isSet)
      container.at(name).forbidden('may not be set for init containers without restartPolicy=Always');
}

export function checkImageTrimmed(container: Field): void {
  const image = container.at('image');
  if (image.text !== image.text.trim()) image.invalid('must not have leading or trailing whitespace');
}

function checkEphemeralContainer(container: Field, targets: string[]): void {
  const [target, resources] = [container.at('targetContainerName'), container.at('resources')];
  checkImageTrimmed(container);
  if (target.isSet && !targets.includes(target.text)) target.raise('Not found', target.text);
  const unwanted = [
    ...NOT_FOR_EPHEMERAL.map((name) => container.at(name)),
    ...(resources.keys().length > 0 ? [resources] : []),
    ...container.itemsAt('volumeMounts').flatMap((mount) => [mount.at('subPath'), mount.at('subPathExpr')]),
  ];
  for (const field of unwanted) if (field.isSet) field.forbidden('cannot be set for an Ephemeral Container');
}

export function checkContainers(spec: Field, volumes: Map<string, Field>): void {
  const [main, init, ephemeral] = spec.fields('containers', 'initContainers', 'ephemeralContainers');
  const gracePeriod = spec.at('terminationGracePeriodSeconds').number ?? 0;
  const lasting = [...main.items(), ...init.items()];
  const all = [...lasting, ...ephemeral.items()];
  need(main);
  for (const container of all) checkContainer(container, spec, volumes);
  checkUnique(all.map((container) => container.at('name')));
  checkHostPorts(main, main.items());
  for (const container of main.items()) checkProbesAndHooks(container, gracePeriod);
  for (const container of init.items()) {
    checkInitContainer(container, gracePeriod);
    // They run one at a time, so they may share a port.
    checkHostPorts(init, [container]);
  }
  for (const container of ephemeral.items())
    checkEphemeralContainer(
      container,
      lasting.map((other) => other.at('name').text),
    );
}
