import { byteLength } from '../text/format.ts';
import { checkFormatIfSet, checkOneOf, need } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { complaints, dnsSubdomain, type Format } from '../validation/formats.ts';

const NET_BIOS = /^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}$/;
const DNS_PART = '[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?';
const DNS_NAME = new RegExp(`^${DNS_PART}(?:\\.${DNS_PART})*$`);

const userName: Format = (text) => {
  const parts = text.split('\\');
  if (!text) return ['runAsUserName cannot be an empty string'];
  if (/(?=\p{ASCII})\p{Cc}/u.test(text)) return ['runAsUserName cannot contain control characters'];
  if (parts.length > 2) return ['runAsUserName cannot contain more than one backslash'];
  const [user = '', domain] = parts.toReversed();
  return complaints(
    [byteLength(domain ?? '') >= 256, "runAsUserName's Domain length must be under 256 characters"],
    [
      domain !== undefined && !NET_BIOS.test(domain) && !DNS_NAME.test(domain),
      "runAsUserName's Domain doesn't match the NetBios nor the DNS format",
    ],
    [!user, "runAsUserName's User cannot be empty"],
    [byteLength(user) > 104, "runAsUserName's User length must not be longer than 104 characters"],
    [/^[. ]+$/.test(user), "runAsUserName's User cannot contain only periods or spaces"],
    [
      /["/\\:;|=,+*?<>@[\]]/.test(user),
      'runAsUserName\'s User cannot contain the following characters: "/\\:;|=,+*?<>@[]',
    ],
  );
};

const credentialSpec: Format = (text) =>
  complaints(
    [!text, 'gmsaCredentialSpec cannot be an empty string'],
    [byteLength(text) > 65_536, 'gmsaCredentialSpec size must be under 64 KiB'],
  );

export function checkWindowsOptions(options: Field): void {
  if (!options.isSet) return;
  checkFormatIfSet(options.at('gmsaCredentialSpecName'), dnsSubdomain);
  checkFormatIfSet(options.at('gmsaCredentialSpec'), credentialSpec);
  checkFormatIfSet(options.at('runAsUserName'), userName);
}

export function checkHostProcess(spec: Field, containers: Field[]): void {
  const flagOf = (holder: Field) => holder.at('securityContext', 'windowsOptions', 'hostProcess');
  const [ofPod, flags] = [flagOf(spec).value, containers.map(flagOf)];
  for (const flag of flags)
    if (ofPod !== undefined && flag.isSet && flag.value !== ofPod)
      flag.invalid(
        `pod hostProcess value must be identical if both are specified, was ${JSON.stringify(ofPod)}`,
      );
  const count = flags.filter(({ value }) => value ?? ofPod).length;
  if (count === 0) return;
  if (count < flags.length)
    spec.invalid(
      'If pod contains any hostProcess containers then all containers must be HostProcess containers',
      '',
    );
  if (!spec.at('hostNetwork').value)
    spec
      .at('hostNetwork')
      .invalid('hostNetwork must be true if pod contains any hostProcess containers', false);
}

const SHARED_LINUX = ['appArmorProfile', 'seLinuxOptions', 'seccompProfile', 'runAsUser', 'runAsGroup'];
const POD_LINUX = [
  ...SHARED_LINUX,
  'fsGroup',
  'fsGroupChangePolicy',
  'sysctls',
  'supplementalGroups',
  'supplementalGroupsPolicy',
  'seLinuxChangePolicy',
];
const CONTAINER_LINUX = [
  ...SHARED_LINUX,
  'capabilities',
  'readOnlyRootFilesystem',
  'privileged',
  'allowPrivilegeEscalation',
  'procMount',
];

/** A pod that names its system cannot have the other one's settings. */
export function checkOs(spec: Field, containers: Field[]): void {
  const os = spec.at('os');
  if (!os.isSet || !need(os.at('name'))) return;
  const settings = (holder: Field, names: string[]) =>
    names.map((name) => holder.at('securityContext', name));
  const refuse = (fields: Field[], detail: string) =>
    fields.filter(({ isSet }) => isSet).forEach((field) => field.forbidden(detail));
  checkOneOf(os.at('name').calledAs(os), ['linux', 'windows']);
  if (os.at('name').text === 'linux')
    refuse(
      [spec, ...containers].flatMap((holder) => settings(holder, ['windowsOptions'])),
      'windows options cannot be set for a linux pod',
    );
  if (os.at('name').text !== 'windows') return;
  refuse([spec.at('resources')], 'may not be set for a windows pod');
  refuse(
    [
      ...['hostUsers', 'hostPID', 'hostIPC', 'shareProcessNamespace'].map((name) => spec.at(name)),
      ...settings(spec, POD_LINUX),
      ...containers.flatMap((container) => settings(container, CONTAINER_LINUX)),
    ],
    'cannot be set for a windows pod',
  );
}
