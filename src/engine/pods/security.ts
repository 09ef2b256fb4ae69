import { checkBetween, checkFormat, checkLength, checkOneOf, keepable, need } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { descendingPath } from './paths.ts';
import { checkWindowsOptions } from './windows.ts';

const PROFILE_TYPES = ['Localhost', 'RuntimeDefault', 'Unconfined'];

const checkId = (id: Field) => checkBetween(id, 0, 2 ** 31 - 1);

function checkSeccomp(profile: Field): void {
  if (!profile.isSet) return;
  const [type, file] = [profile.at('type'), profile.at('localhostProfile')];
  if (need(type, 'type is required when seccompProfile is set')) checkOneOf(type, PROFILE_TYPES);
  if (type.text !== 'Localhost') {
    if (file.isSet)
      file.clashes('can only be set when seccomp type is Localhost', [file, type], {
        Type: type.text,
        LocalhostProfile: file.text,
      });
  } else if (file.isSet) checkFormat(file, descendingPath);
  else file.required('must be set when seccomp type is Localhost');
}

function checkAppArmor(profile: Field): void {
  if (!profile.isSet) return;
  const [type, name] = [profile.at('type'), profile.at('localhostProfile')];
  if (need(type, 'type is required when appArmorProfile is set')) checkOneOf(type, PROFILE_TYPES);
  if (type.text === 'Localhost') {
    if (name.text !== name.text.trim()) name.invalid('must not be padded with whitespace');
    need(name, 'must be set when AppArmor type is Localhost');
    checkLength(name, 4095);
  } else if (name.isSet && PROFILE_TYPES.includes(type.text))
    name.clashes('can only be set when AppArmor type is Localhost', [name, type]);
}

/** What a pod's security context and a container's have in common. */
function checkShared(context: Field): void {
  checkId(context.at('runAsUser'));
  checkId(context.at('runAsGroup'));
  checkSeccomp(context.at('seccompProfile'));
  checkAppArmor(context.at('appArmorProfile'));
  checkWindowsOptions(context.at('windowsOptions'));
}

export function checkContainerSecurity(context: Field, spec: Field): void {
  if (!context.isSet) return;
  const [procMount, escalation] = [context.at('procMount'), context.at('allowPrivilegeEscalation')];
  checkShared(context);
  checkOneOf(procMount, ['Default', 'Unmasked']);
  if (procMount.text === 'Unmasked' && spec.at('hostUsers').value !== false)
    procMount.invalid('`hostUsers` must be false to use `Unmasked`');
  if (escalation.value !== false) return;
  const clash = (what: string, rival: Field) => {
    context.clashes(`cannot set \`allowPrivilegeEscalation\` to false and ${what}`, [escalation, rival]);
  };
  if (context.at('privileged').value) clash('`privileged` to true', context.at('privileged'));
  for (const capability of context.itemsAt('capabilities', 'add'))
    if (capability.text === 'CAP_SYS_ADMIN') clash('`capabilities.Add` CAP_SYS_ADMIN', capability);
}

const SEGMENT = '[a-z0-9]([-_a-z0-9]*[a-z0-9])?';
const SYSCTL = `^(${SEGMENT}[\\./])*${SEGMENT}$`;
const IPC_SYSCTL =
  /^(?:kernel[./](?:sem|shm(?:all|max|mni|_rmid_forced)?|msg(?:max|mnb|mni)?)$|fs[./]mqueue[./])/;

function checkSysctls(list: Field, spec: Field): void {
  const seen = new Set<string>();
  for (const name of list.inEach('name')) {
    if (!name.text) name.required();
    else if (name.text.length > 253 || !new RegExp(SYSCTL).test(name.text))
      name.invalid(`must have at most 253 characters and match regex ${SYSCTL}`);
    else if (seen.has(name.text)) name.duplicate();
    seen.add(name.text);
    const host = /^net[./]/.test(name.text) ? 'hostNetwork' : IPC_SYSCTL.test(name.text) && 'hostIPC';
    if (host && spec.at(host).value)
      name.invalid(`may not be specified when '${host}' is true`).keepable = true;
  }
}

export function checkPodSecurity(spec: Field): void {
  const [context, sharing] = [spec.at('securityContext'), spec.at('shareProcessNamespace')];
  if (sharing.value && spec.at('hostPID').value)
    sharing
      .calledAs(context, 'shareProcessNamespace')
      .clashes('ShareProcessNamespace and HostPID cannot both be enabled', [sharing, spec.at('hostPID')]);
  checkShared(context);
  checkId(context.at('fsGroup'));
  context.itemsAt('supplementalGroups').forEach(checkId);
  checkSysctls(context.at('sysctls'), spec);
  checkOneOf(context.at('fsGroupChangePolicy'), ['Always', 'OnRootMismatch']);
  checkOneOf(context.at('supplementalGroupsPolicy'), ['Merge', 'Strict']);
  // `MountOption` needs a feature gate that is off.
  keepable(context, () => checkOneOf(context.at('seLinuxChangePolicy'), ['Recursive']));
}
