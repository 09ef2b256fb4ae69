import type { Field } from '../validation/field.ts';
import { labelValue } from '../validation/formats.ts';
import { jsonEqual } from '../value/json.ts';
import { remark, remarkIfSet } from '../validation/checks.ts';
import { APP_ARMOR, CONTAINER_SECCOMP, POD_SECCOMP, profileNamed } from './annotations.ts';
import { containersOf } from './containers.ts';
import { nodeTermsOf, podTermsOf } from './scheduling.ts';

const DEPRECATED_LABELS = new Map([
  ['beta.kubernetes.io/arch', 'deprecated since v1.14; use "kubernetes.io/arch" instead'],
  ['beta.kubernetes.io/os', 'deprecated since v1.14; use "kubernetes.io/os" instead'],
  [
    'failure-domain.beta.kubernetes.io/region',
    'deprecated since v1.17; use "topology.kubernetes.io/region" instead',
  ],
  [
    'failure-domain.beta.kubernetes.io/zone',
    'deprecated since v1.17; use "topology.kubernetes.io/zone" instead',
  ],
  [
    'beta.kubernetes.io/instance-type',
    'deprecated since v1.17; use "node.kubernetes.io/instance-type" instead',
  ],
  ['node-role.kubernetes.io/master', 'use "node-role.kubernetes.io/control-plane" instead'],
]);

const DEPRECATED_ANNOTATIONS = new Map([
  [
    'scheduler.alpha.kubernetes.io/critical-pod',
    'non-functional in v1.16+; use the "priorityClassName" field instead',
  ],
  ['security.alpha.kubernetes.io/sysctls', 'non-functional in v1.11+; use the "sysctls" field instead'],
  [
    'security.alpha.kubernetes.io/unsafe-sysctls',
    'non-functional in v1.11+; use the "sysctls" field instead',
  ],
]);

export function* labelWarnings(spec: Field): Generator<string> {
  const selector = spec.at('nodeSelector');
  for (const key of selector.keys())
    if (DEPRECATED_LABELS.has(key)) yield remark(selector.key(key), `${DEPRECATED_LABELS.get(key)}`);
  const requirements = nodeTermsOf(spec).flatMap((term) => term.itemsAt('matchExpressions'));
  const constraints = spec.itemsAt('topologySpreadConstraints');
  for (const key of [
    ...requirements.map((item) => item.at('key')),
    ...constraints.map((item) => item.at('topologyKey')),
  ])
    if (DEPRECATED_LABELS.has(key.text))
      yield remark(key, `${key.text} is ${DEPRECATED_LABELS.get(key.text)}`);
  for (const requirement of requirements)
    for (const value of requirement.itemsAt('values'))
      for (const problem of labelValue(value.text))
        yield remark(value, `${value.text} is invalid, ${problem}`);
  for (const holder of [...constraints, ...podTermsOf(spec)])
    if (!holder.at('labelSelector').isSet)
      yield remark(holder.at('labelSelector'), 'a null labelSelector results in matching no pod');
}

export function* annotationWarnings(annotations: Field, spec: Field): Generator<string> {
  for (const key of annotations.keys())
    if (DEPRECATED_ANNOTATIONS.has(key))
      yield remark(annotations.key(key), `${DEPRECATED_ANNOTATIONS.get(key)}`);
  const seccomp = (holder: Field, key: string) =>
    annotations.at(key).isSet && !holder.at('securityContext', 'seccompProfile').isSet
      ? [remark(annotations.key(key), 'non-functional in v1.27+; use the "seccompProfile" field instead')]
      : [];
  yield* seccomp(spec, POD_SECCOMP);
  for (const container of annotations.isSet ? containersOf(spec) : []) {
    yield* seccomp(container, CONTAINER_SECCOMP + container.at('name').text);
  }
}

/** The containers whose AppArmor profile is given by the old annotation alone, each with that annotation. */
export function annotatedProfiles(pod: Field): [container: Field, annotation: Field][] {
  const [annotations, spec] = [pod.at('metadata', 'annotations'), pod.at('spec')];
  const ofPod = spec.at('securityContext', 'appArmorProfile').value;
  return (annotations.isSet ? containersOf(spec) : [])
    .map((container): [Field, Field] => [container, annotations.key(APP_ARMOR + container.at('name').text)])
    .filter(
      ([container, { isSet, text }]) =>
        isSet &&
        !container.at('securityContext', 'appArmorProfile').isSet &&
        !jsonEqual(profileNamed(text) ?? null, ofPod),
    );
}

export const appArmorWarnings = (pod: Field): string[] =>
  annotatedProfiles(pod).map(([, annotation]) =>
    remark(annotation, 'deprecated since v1.30; use the "appArmorProfile" field instead'),
  );

const removed = (since: string, gone: string) => `deprecated in v1.${since}, non-functional in v1.${gone}+`;

const DEPRECATED_VOLUMES: Record<string, string | undefined> = {
  photonPersistentDisk: removed('11', '16'),
  gitRepo: 'deprecated in v1.11, and disabled by default in v1.33+',
  scaleIO: removed('16', '22'),
  flocker: removed('22', '25'),
  storageos: removed('22', '25'),
  quobyte: removed('22', '25'),
  glusterfs: removed('25', '26'),
  cephfs: removed('28', '31'),
  rbd: removed('28', '31'),
};

export const deprecatedSources = (volume: Field, sources = volume.keys()): string[] =>
  sources.flatMap((source) => {
    const fate = DEPRECATED_VOLUMES[source];
    const field = volume.at(source).calledAs(volume, source.replace('storageos', 'storageOS'));
    return fate ? remarkIfSet(field, fate) : [];
  });
