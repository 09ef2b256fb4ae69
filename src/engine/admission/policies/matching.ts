import { groupOf } from '../../schema/model.ts';
import { matchesLabels } from '../../validation/selectors.ts';
import type { Json } from '../../value/json.ts';
import { listAt, objectAt, stringAt } from '../../value/path.ts';
import type { Admission } from '../plugin.ts';
import { isNamespace, NAME_LABEL, namespaceOf, objectsOf, versionOf } from './request.ts';

export interface Match {
  /** The version in which the guard wants the object. */
  apiVersion: string;
  /** Why the guard may not apply after all. It completes "not checked, as …". */
  doubt?: string;
}

const allows = (rule: Json, key: string, value: string) =>
  listAt(rule, [key]).some((entry) => entry === '*' || entry === value);

/** All of a rule but its versions. */
function covers(rule: Json, admission: Admission): boolean {
  const { type, operation, name, subresource = '' } = admission;
  const names = listAt(rule, ['resourceNames']);
  const isResource = (entry: Json) => {
    const [resource, sub = ''] = typeof entry === 'string' ? entry.split('/') : [];
    return (resource === '*' || resource === type.plural) && (sub === '*' || sub === subresource);
  };
  return (
    allows(rule, 'operations', operation) &&
    allows(rule, 'apiGroups', groupOf(type.apiVersion)) &&
    listAt(rule, ['resources']).some(isResource) &&
    stringAt(rule, ['scope']) !== (admission.namespace ? 'Cluster' : 'Namespaced') &&
    (names.length === 0 || names.includes(name))
  );
}

/** The request's own version if a rule names it, or else another that is served, unless `matchPolicy` is `Exact`. */
function versionAsked(rules: Json[], criteria: Json, admission: Admission): string | undefined {
  const { type, cluster } = admission;
  const covering = rules.filter((rule) => covers(rule, admission));
  if (covering.some((rule) => allows(rule, 'apiVersions', versionOf(type.apiVersion))))
    return type.apiVersion;
  if (stringAt(criteria, ['matchPolicy']) === 'Exact') return undefined;
  return covering
    .flatMap((rule) => listAt(rule, ['apiVersions']).filter((version) => typeof version === 'string'))
    .map((version) => type.apiVersion.replace(/[^/]*$/, () => version))
    .find((apiVersion) => {
      const { origin, unserved } = cluster.typeOf({ apiVersion, kind: type.kind });
      return origin !== 'schemaless' && !unserved;
    });
}

const requirementsOf = (selector: Json | undefined): Json[] => [
  ...Object.entries(objectAt(selector, ['matchLabels']) ?? {}).map(([key, value]) => ({
    key,
    operator: 'In',
    values: [value],
  })),
  ...listAt(selector, ['matchExpressions']),
];

const labelsOf = (object: Json) => objectAt(object, ['metadata', 'labels']);

/** Of a Namespace that is unknown, one label is still known: its name. */
function selectsNamespace(selector: Json | undefined, admission: Admission): boolean | undefined {
  const requirements = requirementsOf(selector);
  if (requirements.length === 0 || (!admission.namespace && !isNamespace(admission))) return true;
  const namespace = namespaceOf(admission);
  if (namespace) return matchesLabels(selector, labelsOf(namespace));
  const onName = requirements.filter((requirement) => stringAt(requirement, ['key']) === NAME_LABEL);
  if (!matchesLabels({ matchExpressions: onName }, { [NAME_LABEL]: admission.namespace })) return false;
  return onName.length === requirements.length || undefined;
}

const selectsObject = (selector: Json | undefined, admission: Admission) =>
  requirementsOf(selector).length === 0 ||
  objectsOf(admission).some((object) => object && matchesLabels(selector, labelsOf(object)));

/** Holds a request to the rules and selectors of a policy, a binding or a webhook. Without `rules`, any resource will do. */
export function match(admission: Admission, criteria: Json, rules: Json[] | undefined): Match | undefined {
  const apiVersion = rules ? versionAsked(rules, criteria, admission) : admission.type.apiVersion;
  if (
    !apiVersion ||
    versionAsked(listAt(criteria, ['excludeResourceRules']), criteria, admission) ||
    !selectsObject(objectAt(criteria, ['objectSelector']), admission)
  )
    return undefined;
  const isSelected = selectsNamespace(objectAt(criteria, ['namespaceSelector']), admission);
  if (isSelected === false) return undefined;
  return isSelected
    ? { apiVersion }
    : { apiVersion, doubt: `the labels of the Namespace \`${admission.namespace}\` are not known` };
}

/** So that no guard can keep itself from being mended. */
export const isGuardOfKind = ({ type }: Admission, kinds: RegExp): boolean =>
  groupOf(type.apiVersion) === 'admissionregistration.k8s.io' && kinds.test(type.kind);
