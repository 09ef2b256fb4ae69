import type { Field } from '../../validation/field.ts';
import { addedCapabilities, seccompNotUnconfined } from './baseline.ts';
import { inContainers, inContexts, listed, uses, violation, type Check } from './check.ts';

const ALLOWED_VOLUMES =
  'configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret'.split(' ');

/** Since 1.25, what only Linux has is not asked of a Windows pod. */
const onLinux =
  (check: Check): Check =>
  (pod, minor) =>
    minor >= 25 && pod.at('spec', 'os', 'name').text === 'windows' ? undefined : check(pod, minor);

/** The containers that do not have a setting, either of their own or from the pod. */
const lacking = (pod: Field, ...path: [string, ...string[]]) =>
  inContainers(pod, (container) =>
    [pod.at('spec'), container].some((holder) => holder.at('securityContext', ...path).isSet)
      ? []
      : [container.at('securityContext', ...path)],
  );

export const noEscalation = onLinux((pod) => {
  const { fields, who } = inContainers(pod, (container) =>
    [container.at('securityContext', 'allowPrivilegeEscalation')].filter(({ value }) => value !== false),
  );
  return violation(
    'allowPrivilegeEscalation != false',
    fields,
    `${who} must set securityContext.allowPrivilegeEscalation=false`,
    () => false,
  );
});

export const noCapabilities = onLinux((pod) => {
  const keeping = inContainers(pod, (container) =>
    [container.at('securityContext', 'capabilities', 'drop')].filter(
      (drop) => !drop.items().some(({ text }) => text === 'ALL'),
    ),
  );
  const adding = addedCapabilities(pod, ['NET_BIND_SERVICE']);
  const details = [
    keeping.who && `${keeping.who} must set securityContext.capabilities.drop=["ALL"]`,
    adding.fields.length > 0 && adding.detail,
  ];
  return violation(
    'unrestricted capabilities',
    [...keeping.fields, ...adding.fields],
    details.filter(Boolean).join('; '),
    ({ address }) => (address.at(-1) === 'drop' ? ['ALL'] : undefined),
  );
});

export const volumeTypes: Check = (pod) => {
  const typeOf = (volume: Field) => volume.keys().find((key) => key !== 'name') ?? 'emptyDir';
  const volumes = pod
    .itemsAt('spec', 'volumes')
    .filter((volume) => !ALLOWED_VOLUMES.includes(typeOf(volume)));
  const names = volumes.map((volume) => volume.at('name').text);
  const types = [...new Set(volumes.map(typeOf))].toSorted();
  return violation(
    'restricted volume types',
    volumes.map((volume) => volume.at(typeOf(volume))),
    `${listed('volume', names)} ${uses(names)} ${listed('restricted volume type', types)}`,
  );
};

export const nonRoot: Check = (pod) => {
  const reason = 'runAsNonRoot != true';
  const off = inContexts(pod, (context) =>
    [context.at('runAsNonRoot')].filter(({ value }) => value === false),
  );
  const unset = lacking(pod, 'runAsNonRoot');
  return (
    violation(reason, off.fields, `${off.who} must not set securityContext.runAsNonRoot=false`, () => true) ??
    violation(
      reason,
      unset.fields,
      `pod or ${unset.who} must set securityContext.runAsNonRoot=true`,
      () => true,
    )
  );
};

export const nonRootUser: Check = (pod) => {
  const { fields, who } = inContexts(pod, (context) =>
    [context.at('runAsUser')].filter(({ number }) => number === 0),
  );
  return violation('runAsUser=0', fields, `${who} must not set runAsUser=0`);
};

export const seccompConfined = onLinux((pod, minor) => {
  const { fields, who } = lacking(pod, 'seccompProfile', 'type');
  return (
    seccompNotUnconfined(pod, minor) ??
    violation(
      'seccompProfile',
      fields,
      `pod or ${who} must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost"`,
      () => 'RuntimeDefault',
    )
  );
});
