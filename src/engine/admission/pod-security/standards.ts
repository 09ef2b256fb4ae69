import type { Standard } from '../../pods/security-labels.ts';
import type { Field } from '../../validation/field.ts';
import * as baseline from './baseline.ts';
import type { Check, Violation } from './check.ts';
import * as restricted from './restricted.ts';

/** Both lists are in the order in which the server reports. */
const BASELINE: Check[] = [
  baseline.appArmor,
  baseline.defaultCapabilities,
  baseline.hostNamespaces,
  baseline.hostPaths,
  baseline.hostPorts,
  baseline.probeHosts,
  baseline.privileged,
  baseline.procMount,
  baseline.seLinux,
  baseline.seccompNotUnconfined,
  baseline.sysctls,
  baseline.hostProcess,
];

const RESTRICTED: { check: Check; since: number; replaces?: Check }[] = [
  { check: restricted.noEscalation, since: 8 },
  { check: restricted.noCapabilities, since: 22, replaces: baseline.defaultCapabilities },
  { check: restricted.volumeTypes, since: 0, replaces: baseline.hostPaths },
  { check: restricted.nonRoot, since: 0 },
  { check: restricted.nonRootUser, since: 23 },
  { check: restricted.seccompConfined, since: 19, replaces: baseline.seccompNotUnconfined },
];

const minorOf = (version: string) => Number(version.split('.')[1] ?? Infinity);

/** No standard is newer than the server. */
export function violationsOf(pod: Field, { level, version }: Standard, serverVersion: string): Violation[] {
  if (level === 'privileged') return [];
  const minor = Math.min(minorOf(version), minorOf(serverVersion));
  const stricter = level === 'restricted' ? RESTRICTED.filter(({ since }) => since <= minor) : [];
  const kept = BASELINE.filter((check) => !stricter.some(({ replaces }) => replaces === check));
  return [...kept, ...stricter.map(({ check }) => check)].flatMap((check) => check(pod, minor) ?? []);
}
