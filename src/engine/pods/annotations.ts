import { checkFormat } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import type { JsonObject } from '../value/json.ts';
import { containersOf } from './containers.ts';
import { descendingPath } from './paths.ts';

export const MIRROR = 'kubernetes.io/config.mirror';
export const POD_SECCOMP = 'seccomp.security.alpha.kubernetes.io/pod';
export const CONTAINER_SECCOMP = 'container.seccomp.security.alpha.kubernetes.io/';
export const APP_ARMOR = 'container.apparmor.security.beta.kubernetes.io/';
const DELETION_COST = 'controller.kubernetes.io/pod-deletion-cost';
const TOLERATIONS = 'scheduler.alpha.kubernetes.io/tolerations';
const LOCALHOST = 'localhost/';

/** The profile of `securityContext` that an annotation's value stands for. */
export function profileNamed(text: string): JsonObject | undefined {
  if (text === 'unconfined') return { type: 'Unconfined' };
  if (text === 'runtime/default') return { type: 'RuntimeDefault' };
  return text.startsWith(LOCALHOST)
    ? { type: 'Localhost', localhostProfile: text.slice(LOCALHOST.length) }
    : undefined;
}

function checkSeccompName(annotation: Field): void {
  if (annotation.text.startsWith(LOCALHOST))
    checkFormat(annotation, descendingPath, annotation.text.slice(LOCALHOST.length));
  else if (annotation.text !== 'docker/default' && !profileNamed(annotation.text))
    annotation.invalid('must be a valid seccomp profile');
}

function checkAppArmorName(annotation: Field, name: string, spec: Field): void {
  if (!containersOf(spec).some((container) => container.at('name').text === name))
    annotation.invalid('container not found', name);
  if (annotation.text && !profileNamed(annotation.text))
    annotation.invalid(`invalid AppArmor profile name: ${JSON.stringify(annotation.text)}`);
}

const isInt32 = (text: string) =>
  /^(?:0|-\d+|[1-9]\d*)$/.test(text) && Number(text) >= -(2 ** 31) && Number(text) < 2 ** 31;

/** The annotations that mean something on a pod. */
export function checkPodAnnotations(annotations: Field, spec: Field): void {
  for (const key of annotations.keys()) {
    const annotation = annotations.key(key);
    if (key === MIRROR && !spec.at('nodeName').isSet)
      annotation.invalid('must set spec.nodeName if mirror pod annotation is set');
    if (key === DELETION_COST && !isInt32(annotation.text))
      annotation.invalid('must be a 32bit integer').keepable = true;
    if (key === POD_SECCOMP || key.startsWith(CONTAINER_SECCOMP)) checkSeccompName(annotations.at(key));
    if (key === TOLERATIONS)
      annotation.notChecked(
        'The server reads this old annotation as a list of tolerations, which is not modelled.',
      );
    if (key.startsWith(APP_ARMOR)) checkAppArmorName(annotation, key.slice(APP_ARMOR.length), spec);
  }
}

function checkAgreement(profile: Field, named: JsonObject | undefined, feature: string): void {
  const [type, file] = [profile.at('type'), profile.at('localhostProfile')];
  if (!['Unconfined', 'RuntimeDefault', 'Localhost'].includes(type.text)) return;
  if (type.text !== named?.['type']) type.forbidden(`${feature} type in annotation and field must match`);
  else if (type.text === 'Localhost' && file.value !== named['localhostProfile'])
    file.forbidden(`${feature} profile in annotation and field must match`);
}

/** A profile that is given both by an annotation and by a field must be the same in both. */
export function checkProfilesAgree(annotations: Field, spec: Field): void {
  if (!annotations.isSet) return;
  const seccomp = (holder: Field, { isSet, text }: Field) => {
    if (isSet)
      checkAgreement(
        holder.at('securityContext', 'seccompProfile'),
        profileNamed(text.replace(/^docker\//, 'runtime/')),
        'seccomp',
      );
  };
  seccomp(spec, annotations.at(POD_SECCOMP));
  for (const container of containersOf(spec)) {
    const name = container.at('name').text;
    const [own, annotation] = [
      container.at('securityContext', 'appArmorProfile'),
      annotations.at(APP_ARMOR + name),
    ];
    seccomp(container, annotations.at(CONTAINER_SECCOMP + name));
    const profile = own.isSet ? own : spec.at('securityContext', 'appArmorProfile').calledAs(own);
    if (annotation.isSet && spec.at('os', 'name').text !== 'windows')
      checkAgreement(profile, profileNamed(annotation.text), 'apparmor');
  }
}
