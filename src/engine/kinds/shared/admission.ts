import { filling, type Defaults } from '../../decode/fill.ts';
import { checkUnique, need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { checkLabelSelector } from '../../validation/selectors.ts';
import { checkExpression, resultOf } from './expressions.ts';

const ALL = '*';

const MATCH_ALL = { matchPolicy: 'Equivalent', namespaceSelector: {}, objectSelector: {} };
const WEBHOOK = { ...MATCH_ALL, failurePolicy: 'Fail', timeoutSeconds: 10 };

export const ADMISSION_DEFAULTS: Defaults = {
  'admissionregistration.v1.MutatingWebhook': filling({ ...WEBHOOK, reinvocationPolicy: 'Never' }),
  'admissionregistration.v1.ValidatingWebhook': filling(WEBHOOK),
  'admissionregistration.v1.ServiceReference': filling({ port: 443 }),
  'admissionregistration.v1.RuleWithOperations': filling({ scope: ALL }),
  'admissionregistration.v1.NamedRuleWithOperations': filling({ scope: ALL }),
  'admissionregistration.v1.MatchResources': filling(MATCH_ALL),
  'admissionregistration.v1.ValidatingAdmissionPolicySpec': filling({ failurePolicy: 'Fail' }),
};

function checkResources(list: Field): void {
  const wildcards = new Set<string>();
  const resources = list.items().filter((resource) => need(resource));
  for (const resource of resources) {
    const [, name, part] = /^([^/]*)\/(.*)$/s.exec(resource.text) ?? [];
    if (name === undefined) continue;
    for (const wildcard of [`${name}/*`, `*/${part}`])
      if (wildcards.has(wildcard))
        resource.invalid(`if '${wildcard}' is present, must not specify ${resource.text}`);
    wildcards.add(resource.text);
  }
  const names = resources.map(({ text }) => text);
  if (list.items().length > 1 && names.includes('*/*'))
    list.invalid("if '*/*' is present, must not specify other resources");
  // The server looks at the last plain name alone.
  if (names.includes(ALL) && names.findLast((name) => !name.includes('/')) !== ALL)
    list.invalid("if '*' is present, must not specify other resources without subresources");
}

export function checkAdmissionRule(rule: Field): void {
  for (const [name, noun] of Object.entries({
    operations: 'operations',
    apiGroups: 'API groups',
    apiVersions: 'API versions',
  })) {
    const list = rule.at(name);
    if (list.items().length > 1 && list.items().some(({ text }) => text === ALL))
      list.invalid(`if '*' is present, must not specify other ${noun}`);
  }
  for (const version of rule.itemsAt('apiVersions')) need(version);
  checkResources(rule.at('resources'));
}

export function checkMatchResources(match: Field): void {
  checkLabelSelector(match.at('namespaceSelector'));
  checkLabelSelector(match.at('objectSelector'));
  for (const rule of [...match.itemsAt('resourceRules'), ...match.itemsAt('excludeResourceRules')]) {
    checkAdmissionRule(rule);
    checkUnique(rule.itemsAt('resourceNames'));
  }
}

export function checkMatchConditions(conditions: Field): void {
  const names = conditions.inEach('name');
  checkUnique(names.filter(({ text }) => text));
  for (const expression of conditions.inEach('expression'))
    checkExpression(
      expression.value === expression.old ? expression : expression.holding(expression.text.trim()),
      resultOf('bool'),
    );
}
