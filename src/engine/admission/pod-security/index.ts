import { standardsOf, type Standard } from '../../pods/security-labels.ts';
import type { Field } from '../../validation/field.ts';
import { appendAt } from '../../value/collections.ts';
import { jsonEqual } from '../../value/json.ts';
import { forbidden, type Admission, type Plugin } from '../plugin.ts';
import { fieldOf } from '../pod-parts.ts';
import { faultsOf, type Violation } from './check.ts';
import { violationsOf } from './standards.ts';

const named = ({ level, version }: Standard) => `"${level}:${version}"`;

const describe = (standard: Standard, violations: Violation[]) =>
  `PodSecurity ${named(standard)}: ${violations.map(({ reason, detail }) => `${reason} (${detail})`).join(', ')}`;

function enforce(admission: Admission, pod: Field, standard: Standard): void {
  const violations = violationsOf(pod, standard, admission.cluster.settings.version);
  if (violations.length === 0) return;
  throw forbidden(admission, `violates ${describe(standard, violations)}`, {
    plugin: 'PodSecurity',
    guard: { kind: 'Namespace', name: admission.namespace },
    ...faultsOf(violations),
  });
}

function warnOf(admission: Admission, pod: Field, standard: Standard): void {
  const violations = violationsOf(pod, standard, admission.cluster.settings.version);
  if (violations.length > 0) admission.warn(`would violate ${describe(standard, violations)}`);
}

const imagesOf = (pod: Field) =>
  ['initContainers', 'containers', 'ephemeralContainers'].map((list) =>
    pod.itemsAt('spec', list).map((container) => container.at('image').text),
  );

/** A stricter standard evicts nothing, but the server names the pods that it would not admit again. */
function warnOfStandingPods(admission: Admission): void {
  const { object, old, name, cluster } = admission;
  const [standard, before] = [standardsOf(object).enforce, standardsOf(old).enforce];
  const isNoStricter =
    standard.version === before.version && [standard.level, 'restricted'].includes(before.level);
  if (!old || isNoStricter) return;
  const pods = new Map<string, string[]>();
  for (const pod of cluster.list('Pod', name).map(fieldOf)) {
    const reasons = violationsOf(pod, standard, admission.cluster.settings.version).map(
      ({ reason }) => reason,
    );
    if (reasons.length > 0) appendAt(pods, reasons.join(', '), pod.at('metadata', 'name').text);
  }
  if (pods.size === 0) return;
  admission.warn(
    `existing pods in namespace "${name}" violate the new PodSecurity enforce level ${named(standard)}`,
  );
  const lines = [...pods].map(([reasons, [first, ...others]]) => {
    const more = others.length > 0 ? ` (and ${others.length} other pod${others.length > 1 ? 's' : ''})` : '';
    return `${first}${more}: ${reasons}`;
  });
  for (const line of lines.toSorted()) admission.warn(line);
}

export const podSecurity: Plugin = {
  validate(admission) {
    const { type, object, old, subresource, cluster, namespace } = admission;
    if (!object) return;
    if (type.kind === 'Namespace') return warnOfStandingPods(admission);
    const root = fieldOf(object);
    const standards = standardsOf(cluster.get('Namespace', '', namespace));
    if (type.kind !== 'Pod') {
      const template = (type.model.podTemplate ?? ['template']).reduce((field, step) => field.at(step), root);
      if (!subresource && template.isSet) warnOf(admission, template, standards.warn);
    } else if (subresource !== 'status' && !(old && jsonEqual(imagesOf(root), imagesOf(fieldOf(old))))) {
      enforce(admission, root, standards.enforce);
      warnOf(admission, root, standards.warn);
    }
  },
};
