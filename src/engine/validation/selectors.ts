import { isObject, type Json } from '../value/json.ts';
import { childAt, listAt, objectAt, stringAt } from '../value/path.ts';
import { checkFormat, checkLabels, keepable, need } from './checks.ts';
import { faultsIn, Field } from './field.ts';
import { dnsSubdomain, labelValue, qualifiedName } from './formats.ts';

const BY_VALUE = ['In', 'NotIn'];
const BY_PRESENCE = ['Exists', 'DoesNotExist'];
const BY_NUMBER = ['Gt', 'Lt'];
const NO_OPERATOR = 'not a valid selector operator';

function checkOperands(requirement: Field, numeric: string[]): void {
  const [operator, values] = [requirement.at('operator'), requirement.at('values')];
  if (BY_VALUE.includes(operator.text)) need(values, "must be specified when `operator` is 'In' or 'NotIn'");
  else if (BY_PRESENCE.includes(operator.text)) {
    if (values.isSet) values.forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
  } else if (!numeric.includes(operator.text)) operator.invalid(NO_OPERATOR);
  else if (values.items().length !== 1)
    values.required("must be specified single value when `operator` is 'Lt' or 'Gt'");
  checkFormat(requirement.at('key'), qualifiedName);
}

function checkLabelValues(requirement: Field): void {
  keepable(requirement, () => {
    for (const value of requirement.itemsAt('values')) checkFormat(value, labelValue);
  });
}

export function checkLabelSelector(selector: Field): void {
  if (!selector.isSet) return;
  checkLabels(selector.at('matchLabels'));
  for (const requirement of selector.itemsAt('matchExpressions')) {
    checkOperands(requirement, []);
    checkLabelValues(requirement);
  }
}

/** Whether Go can turn the selector into one that matches labels. */
export const isUsableSelector = (selector: Json | undefined): boolean =>
  faultsIn(selector, checkLabelSelector).length === 0;

/** An absent selector matches nothing, and an empty one everything. */
export function matchesLabels(selector: Json | undefined, labels: Json | undefined): boolean {
  const holds = (requirement: Json) => {
    const value = childAt(labels, stringAt(requirement, ['key']) ?? '');
    const operator = stringAt(requirement, ['operator']) ?? '';
    const isMet =
      value !== undefined &&
      (BY_PRESENCE.includes(operator) || listAt(requirement, ['values']).includes(value));
    return isMet === (operator === 'In' || operator === 'Exists');
  };
  return (
    isObject(selector) &&
    Object.entries(objectAt(selector, ['matchLabels']) ?? {}).every(
      ([key, value]) => childAt(labels, key) === value,
    ) &&
    listAt(selector, ['matchExpressions']).every(holds)
  );
}

function checkNodeField(requirement: Field): void {
  const [key, operator, values] = requirement.fields('key', 'operator', 'values');
  if (!BY_VALUE.includes(operator.text)) operator.invalid(NO_OPERATOR);
  else if (values.items().length !== 1)
    values.required("must be only one value when `operator` is 'In' or 'NotIn' for node field selector");
  if (key.text === 'metadata.name') for (const value of values.items()) checkFormat(value, dnsSubdomain);
  else key.invalid('not a valid field selector key');
}

/** A term that is only preferred may have any values. */
export function checkNodeTerm(term: Field): void {
  for (const requirement of term.itemsAt('matchExpressions')) checkOperands(requirement, BY_NUMBER);
  term.itemsAt('matchFields').forEach(checkNodeField);
}

export function checkNodeSelector(selector: Field): void {
  if (!selector.isSet) return;
  const terms = selector.at('nodeSelectorTerms');
  need(terms, 'must have at least one node selector term');
  for (const term of terms.items()) {
    checkNodeTerm(term);
    term.itemsAt('matchExpressions').forEach(checkLabelValues);
  }
}
