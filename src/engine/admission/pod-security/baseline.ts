import type { Field } from '../../validation/field.ts';
import {
  inContainers,
  inContexts,
  listed,
  plural,
  quoted,
  unconfined,
  uses,
  valuesOf,
  violation,
  type Check,
} from './check.ts';

const DEFAULT_CAPABILITIES =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT'.split(
    ' ',
  );

/** Each with the minor version that first allowed it. */
const SAFE_SYSCTLS = new Map([
  ['kernel.shm_rmid_forced', 0],
  ['net.ipv4.ip_local_port_range', 0],
  ['net.ipv4.ip_unprivileged_port_start', 0],
  ['net.ipv4.ping_group_range', 0],
  ['net.ipv4.tcp_syncookies', 0],
  ['net.ipv4.ip_local_reserved_ports', 27],
  ['net.ipv4.tcp_fin_timeout', 29],
  ['net.ipv4.tcp_keepalive_intvl', 29],
  ['net.ipv4.tcp_keepalive_probes', 29],
  ['net.ipv4.tcp_keepalive_time', 29],
  ['net.ipv4.tcp_rmem', 32],
  ['net.ipv4.tcp_wmem', 32],
]);
const SELINUX_TYPES = new Map([
  ['', 0],
  ['container_t', 0],
  ['container_init_t', 0],
  ['container_kvm_t', 0],
  ['container_engine_t', 31],
]);
const isAllowed = (since: Map<string, number>, { text }: Field, minor: number) =>
  since.has(text) && Number(since.get(text)) <= minor;

const isTrue = ({ value }: Field) => value === true;
const nameOf = ({ address }: Field) => String(address.at(-1));
const assignment = (annotation: Field) => `${nameOf(annotation)}=${JSON.stringify(annotation.text)}`;

function annotationsOf(pod: Field, isWanted: (key: string) => boolean): Field[] {
  const annotations = pod.at('metadata', 'annotations');
  return annotations
    .keys()
    .filter(isWanted)
    .map((key) => annotations.at(key));
}

export const appArmor: Check = (pod) => {
  const { fields, who } = inContexts(pod, (context) => unconfined(context.at('appArmorProfile')));
  const annotations = annotationsOf(pod, (key) =>
    key.startsWith('container.apparmor.security.beta.kubernetes.io/'),
  ).filter(({ text }) => !/^(?:$|runtime\/default$|localhost\/)/.test(text));
  const values = [...valuesOf(fields), ...annotations.map(assignment).toSorted()];
  const setters = [who, annotations.length > 0 && plural('annotation', annotations)].filter(Boolean);
  return violation(
    plural('forbidden AppArmor profile', values),
    [...fields, ...annotations],
    `${setters.join(' and ')} must not set AppArmor profile type to ${quoted(values)}`,
  );
};

export function addedCapabilities(pod: Field, allowed: readonly string[]) {
  const { fields, who } = inContainers(pod, (container) =>
    container.itemsAt('securityContext', 'capabilities', 'add').filter(({ text }) => !allowed.includes(text)),
  );
  return {
    fields,
    detail: `${who} must not include ${quoted(valuesOf(fields))} in securityContext.capabilities.add`,
  };
}

export const defaultCapabilities: Check = (pod) => {
  const { fields, detail } = addedCapabilities(pod, DEFAULT_CAPABILITIES);
  return violation('non-default capabilities', fields, detail);
};

export const hostNamespaces: Check = (pod) => {
  const fields = ['hostNetwork', 'hostPID', 'hostIPC'].map((name) => pod.at('spec', name)).filter(isTrue);
  return violation('host namespaces', fields, fields.map((field) => `${nameOf(field)}=true`).join(', '));
};

export const hostPaths: Check = (pod) => {
  const volumes = pod.itemsAt('spec', 'volumes').filter((volume) => volume.at('hostPath').isSet);
  return violation(
    'hostPath volumes',
    volumes.map((volume) => volume.at('hostPath')),
    listed(
      'volume',
      volumes.map((volume) => volume.at('name').text),
    ),
  );
};

export const hostPorts: Check = (pod) => {
  const { fields, containers, who } = inContainers(pod, (container) =>
    container
      .at('ports')
      .inEach('hostPort')
      .filter(({ value }) => value),
  );
  const ports = valuesOf(fields);
  return violation(
    'hostPort',
    fields,
    `${who} ${uses(containers)} ${plural('hostPort', ports)} ${ports.join(', ')}`,
  );
};

export const probeHosts: Check = (pod, minor) => {
  if (minor < 34) return undefined;
  const { fields, containers } = inContainers(pod, (container) =>
    [
      ...['livenessProbe', 'readinessProbe', 'startupProbe'].map((probe) => container.at(probe)),
      ...['postStart', 'preStop'].map((hook) => container.at('lifecycle', hook)),
    ]
      .flatMap((handler) => [handler.at('httpGet', 'host'), handler.at('tcpSocket', 'host')])
      .filter(({ text }) => text),
  );
  const reason = 'probe or lifecycle host';
  return violation(
    reason,
    fields,
    `${listed('container', containers.toSorted())} ${uses(containers)} ${listed(reason, valuesOf(fields))}`,
  );
};

export const privileged: Check = (pod) => {
  const { fields, who } = inContainers(pod, (container) =>
    [container.at('securityContext', 'privileged')].filter(isTrue),
  );
  return violation('privileged', fields, `${who} must not set securityContext.privileged=true`);
};

export const procMount: Check = (pod) => {
  const { fields, who } = inContainers(pod, (container) =>
    [container.at('securityContext', 'procMount')].filter(({ isSet, text }) => isSet && text !== 'Default'),
  );
  return violation(
    'procMount',
    fields,
    `${who} must not set securityContext.procMount to ${quoted(valuesOf(fields))}`,
  );
};

export const seLinux: Check = (pod, minor) => {
  const { fields, who } = inContexts(pod, (context) => {
    const options = context.at('seLinuxOptions');
    return [
      ...[options.at('type')].filter((type) => !isAllowed(SELINUX_TYPES, type, minor)),
      ...[options.at('user'), options.at('role')].filter(({ text }) => text),
    ];
  });
  const called = (name: string) => fields.filter((field) => nameOf(field) === name);
  const types = valuesOf(called('type'));
  const faults = [
    ...(types.length > 0 ? [listed('type', types)] : []),
    ...['user', 'role'].filter((name) => called(name).length > 0).map((name) => `${name} may not be set`),
  ];
  return violation(
    'seLinuxOptions',
    fields,
    `${who} set forbidden securityContext.seLinuxOptions: ${faults.join('; ')}`,
  );
};

/** Before 1.19, a profile was chosen by annotation. */
const seccompAnnotations: Check = (pod) => {
  const keys = new Set([
    'seccomp.security.alpha.kubernetes.io/pod',
    ...inContainers(pod, (container) => [container]).containers.map(
      (name) => `container.seccomp.security.alpha.kubernetes.io/${name}`,
    ),
  ]);
  const fields = annotationsOf(pod, (key) => keys.has(key)).filter(
    ({ text }) => !/^(?:(?:runtime|docker)\/default$|localhost\/)/.test(text),
  );
  return violation(
    'seccompProfile',
    fields,
    `forbidden ${plural('annotation', fields)} ${fields.map(assignment).toSorted().join(', ')}`,
  );
};

export const seccompNotUnconfined: Check = (pod, minor) => {
  if (minor < 19) return seccompAnnotations(pod, minor);
  const { fields, who } = inContexts(pod, (context) => unconfined(context.at('seccompProfile')));
  return violation(
    'seccompProfile',
    fields,
    `${who} must not set securityContext.seccompProfile.type to ${quoted(valuesOf(fields))}`,
  );
};

export const sysctls: Check = (pod, minor) => {
  const fields = pod
    .at('spec', 'securityContext', 'sysctls')
    .inEach('name')
    .filter((name) => !isAllowed(SAFE_SYSCTLS, name, minor));
  return violation('forbidden sysctls', fields, fields.map(({ text }) => text).join(', '));
};

export const hostProcess: Check = (pod) => {
  const { fields, who } = inContexts(pod, (context) =>
    [context.at('windowsOptions', 'hostProcess')].filter(isTrue),
  );
  return violation(
    'hostProcess',
    fields,
    `${who} must not set securityContext.windowsOptions.hostProcess=true`,
  );
};
