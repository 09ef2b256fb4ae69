import { coversSelection } from '../../cluster/coverage.ts';
import { groupKindOf, groupOf, kindOf } from '../../schema/model.ts';
import { matchesLabels } from '../../validation/selectors.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { objectAt, stringAt } from '../../value/path.ts';
import type { Admission } from '../plugin.ts';
import { isNamespace, versionOf } from './request.ts';

/** The policy runs once for each of `found`. With a `doubt`, there may be others, and with an `error` it does not run. */
interface Params {
  found: Json[];
  doubt?: string;
  error?: string;
}

const paramKindOf = (policy: JsonObject) => kindOf(objectAt(policy, ['spec', 'paramKind']));

/** The server's words, if it does not serve the kind of the policy's parameters. */
export function missingParamKind(policy: JsonObject, { cluster }: Admission): string | undefined {
  const name = paramKindOf(policy);
  if (!name || !cluster.typeOf(name).unserved) return undefined;
  return `failed to find resource referenced by paramKind: '${groupOf(name.apiVersion)}/${versionOf(name.apiVersion)}, Kind=${name.kind}'`;
}

function lookUp(reference: JsonObject, groupKind: string, namespace: string, { cluster }: Admission): Params {
  const name = stringAt(reference, ['name']);
  const picked = name ? { name } : { selector: reference['selector'] };
  const wasLookedUp = coversSelection(cluster.settings.complete, { kind: groupKind, namespace, ...picked });
  if (name) {
    const object = cluster.get(groupKind, namespace, name);
    if (object === undefined && !wasLookedUp)
      return { found: [], doubt: `its parameters, the ${groupKind} \`${name}\`, are not known` };
    return { found: object ? [object] : [] };
  }
  const found = cluster
    .list(groupKind, namespace)
    .filter((object) => matchesLabels(reference['selector'], objectAt(object, ['metadata', 'labels'])));
  return wasLookedUp || cluster.listsAll(groupKind, namespace)
    ? { found }
    : { found, doubt: `not every ${groupKind} that may be its parameters is known` };
}

export function paramsOf(policy: JsonObject, binding: JsonObject, admission: Admission): Params {
  const [name, reference] = [paramKindOf(policy), objectAt(binding, ['spec', 'paramRef'])];
  if (!name || !reference) return { found: [null] };
  const { namespaced, origin } = admission.cluster.typeOf(name);
  const refuse = (error: string) => ({ found: [], error });
  const written = stringAt(reference, ['namespace']);
  const namespace = written || (isNamespace(admission) ? admission.name : admission.namespace);
  if (origin === 'schemaless') {
    // Without its CRD, the kind may have either scope.
    const tried = [namespace, ''].map((scope) => lookUp(reference, groupKindOf(name), scope, admission));
    const known = stringAt(reference, ['name']) && tried.find(({ found }) => found.length > 0);
    return known || { found: [], doubt: `the CRD of its parameters, ${groupKindOf(name)}, is not known` };
  }
  if (namespaced && !namespace)
    return refuse('cannot use namespaced paramRef in policy binding that matches cluster-scoped resources');
  if (!namespaced && written)
    return refuse('paramRef.namespace must not be provided for a cluster-scoped `paramKind`');
  const params = lookUp(reference, groupKindOf(name), namespaced ? namespace : '', admission);
  return params.found.length === 0 && !params.doubt && reference['parameterNotFoundAction'] === 'Deny'
    ? refuse('no params found for policy binding with `Deny` parameterNotFoundAction')
    : params;
}
