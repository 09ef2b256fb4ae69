import { checkFormat, checkUnchanged, need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import type { Json } from '../../value/json.ts';
import { listAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { checkAmount, resourceName } from '../../pods/resources.ts';

const SCOPES = [
  'Terminating',
  'NotTerminating',
  'BestEffort',
  'NotBestEffort',
  'PriorityClass',
  'CrossNamespacePodAffinity',
  'VolumeAttributesClass',
];
const OPPOSITES = [
  ['BestEffort', 'NotBestEffort'],
  ['Terminating', 'NotTerminating'],
];

/** One of Kubernetes' own names, which have no domain. */
const isStandard = (name: string) =>
  !name.includes('/') && name !== 'storage' && resourceName(name).length === 0;

function covers(scope: string, resource: string): boolean {
  if (!isStandard(resource) || !SCOPES.includes(scope)) return true;
  if (scope === 'VolumeAttributesClass')
    return resource === 'persistentvolumeclaims' || resource === 'requests.storage';
  return (
    resource === 'pods' ||
    (scope !== 'BestEffort' && /^(?:requests\.|limits\.)?(?:cpu|memory)$/.test(resource))
  );
}

/** `list` is blamed for a clash, and `unknown` for a scope that there is not. */
function checkScopes(
  scopes: string[],
  resources: string[],
  list: Field,
  unknown: (scope: string) => void,
): void {
  for (const scope of scopes) {
    if (!SCOPES.includes(scope)) unknown(scope);
    if (!resources.every((resource) => covers(scope, resource)))
      list.invalid('unsupported scope applied to resource');
  }
  if (OPPOSITES.some((pair) => pair.every((scope) => scopes.includes(scope))))
    list.invalid('conflicting scopes');
}

function checkExpression(expression: Field, list: Field): void {
  const [operator, values] = expression.calledAs(list).fields('operator', 'values');
  const scope = expression.at('scopeName').text;
  if (SCOPES.includes(scope) && !scope.endsWith('Class') && operator.text !== 'Exists')
    operator.invalid(
      "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity",
    );
  if (['In', 'NotIn'].includes(operator.text))
    need(values, "must be at least one value when `operator` is 'In' or 'NotIn' for scope selector");
  else if (!['Exists', 'DoesNotExist'].includes(operator.text))
    operator.invalid('not a valid selector operator');
  else if (values.isSet)
    values.invalid("must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector");
}

function checkAmounts(amounts: Field): void {
  for (const name of amounts.keys()) {
    checkFormat(amounts.key(name), resourceName, name);
    if (!name.includes('/') && !isStandard(name))
      amounts.key(name).invalid('must be a standard resource for quota', name);
    checkAmount(amounts.key(name), name);
  }
}

const scopeSet = (scopes: Json | undefined) =>
  JSON.stringify([...new Set(listAt(scopes, []) as string[])].sort());

export const model: KindModel = {
  validate({ root, old }) {
    const [hard, scopes] = root.at('spec').fields('hard', 'scopes');
    const selector = root.at('spec', 'scopeSelector', 'matchExpressions');
    checkAmounts(hard);
    checkScopes(scopes.texts(), hard.keys(), scopes, () => scopes.invalid('unsupported scope'));
    const selected = selector.items().map((expression) => expression.at('scopeName').text);
    checkScopes(selected, hard.keys(), selector, (scope) =>
      selector.calledAs(selector, 'scopeName').invalid('unsupported scope', scope),
    );
    for (const expression of selector.items()) checkExpression(expression, selector);
    if (old && scopeSet(scopes.value) !== scopeSet(scopes.old)) checkUnchanged(scopes);
  },
  validateStatus({ root }) {
    checkAmounts(root.at('status', 'hard'));
    checkAmounts(root.at('status', 'used'));
  },
};
