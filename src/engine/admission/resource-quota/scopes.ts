import { qosClass } from '../../pods/creation.ts';
import { podTermsOf } from '../../pods/scheduling.ts';
import type { Field } from '../../validation/field.ts';
import type { JsonObject } from '../../value/json.ts';
import { fieldOf } from '../pod-parts.ts';

/** Whether the object's classes, of which it may have none, meet a requirement. */
function meets(requirement: Field, classes: Field[]): boolean {
  const names = classes.map(({ text }) => text).filter(Boolean);
  const values = new Set(requirement.at('values').texts());
  const operator = requirement.at('operator').text;
  if (operator === 'In') return names.some((name) => values.has(name));
  if (operator === 'NotIn') return names.length === 0 || names.some((name) => !values.has(name));
  return names.length > 0 === (operator === 'Exists');
}

function podIsIn(requirement: Field, pod: JsonObject): boolean {
  const spec = fieldOf(pod).at('spec');
  const scope = requirement.at('scopeName').text;
  switch (scope) {
    case 'Terminating':
    case 'NotTerminating':
      return spec.at('activeDeadlineSeconds').isSet === (scope === 'Terminating');
    case 'BestEffort':
    case 'NotBestEffort':
      return (qosClass(pod) === 'BestEffort') === (scope === 'BestEffort');
    case 'PriorityClass':
      return meets(requirement, [spec.at('priorityClassName')]);
    case 'CrossNamespacePodAffinity':
      return podTermsOf(spec).some(
        (term) => term.at('namespaces').isSet || term.at('namespaceSelector').isSet,
      );
    default:
      return false;
  }
}

const claimIsIn = (requirement: Field, claim: Field) =>
  requirement.at('scopeName').text === 'VolumeAttributesClass' &&
  meets(requirement, [
    claim.at('spec', 'volumeAttributesClassName'),
    claim.at('status', 'currentVolumeAttributesClassName'),
    claim.at('status', 'modifyVolumeStatus', 'targetVolumeAttributesClassName'),
  ]);

/** A quota with scopes counts only the pods or claims that are in them all. */
export function isInScope(quota: JsonObject, object: JsonObject): boolean {
  const spec = fieldOf(quota).at('spec');
  const requirements = [
    ...spec.itemsAt('scopes').map(({ text }) => fieldOf({ scopeName: text, operator: 'Exists' })),
    ...spec.itemsAt('scopeSelector', 'matchExpressions'),
  ];
  const kind = object['apiVersion'] === 'v1' && object['kind'];
  return requirements.every((requirement) =>
    kind === 'Pod'
      ? podIsIn(requirement, object)
      : kind === 'PersistentVolumeClaim' && claimIsIn(requirement, fieldOf(object)),
  );
}
