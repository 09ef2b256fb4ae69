import { byteLength } from '../text/format.ts';
import { formatFault, type Fault } from '../validation/faults.ts';
import { isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { stringAt } from '../value/path.ts';
import { attemptCheck, isKept, type Instance, type Review, type Runtime } from './instance.ts';
import { follow } from './field-path.ts';
import { NO_FIELD } from './validation-result.ts';

export const RULES = 'x-kubernetes-validations';
const LONGEST_MESSAGE = 5120;

type IfKept = 'warn' | 'refuse';

const textOf = (rule: JsonObject, key: string) => stringAt(rule, [key])?.trim() ?? '';

export function hasRules(schema: Json | undefined): boolean {
  if (!isObject(schema)) return false;
  const { properties, items, additionalProperties, [RULES]: rules } = schema;
  const inner = [...Object.values(isObject(properties) ? properties : {}), items, additionalProperties];
  return (Array.isArray(rules) && rules.length > 0) || inner.some(hasRules);
}

/** A value that has no stored counterpart counts as kept if the nearest one that has is. */
function nearestPaired(instance: Instance): Instance {
  return instance.old === undefined && instance.parent ? nearestPaired(instance.parent) : instance;
}

function computedMessage(rule: JsonObject, instance: Instance, runtime: Runtime): string | undefined {
  const source = textOf(rule, 'messageExpression');
  const expression = source ? runtime.expression(source) : undefined;
  if (!expression || (expression.usesOldSelf && instance.old === undefined)) return undefined;
  const result = expression.evaluate({ ...instance, isOldOptional: false }, runtime);
  const message = 'value' in result && typeof result.value === 'string' ? result.value.trim() : '';
  return message && !message.includes('\n') && byteLength(message) <= LONGEST_MESSAGE ? message : undefined;
}

function failure(rule: JsonObject, instance: Instance, runtime: Runtime): Fault {
  let detail = textOf(rule, 'message') || `failed rule: ${textOf(rule, 'rule')}`;
  // The verdict stands even if its wording cannot be worked out.
  attemptCheck('', instance, () => {
    detail = computedMessage(rule, instance, runtime) ?? detail;
  });
  const { address, path } = (follow(textOf(rule, 'fieldPath'), instance) ?? instance).field;
  const place = { address, path: path.length > 0 ? path : NO_FIELD, rule: textOf(rule, 'rule') };
  const value = instance.node.keywords.type ?? '';
  switch (rule['reason']) {
    case 'FieldValueForbidden':
      return { ...place, type: 'Forbidden', detail };
    case 'FieldValueRequired':
      return { ...place, type: 'Required value', detail };
    case 'FieldValueDuplicate':
      return { ...place, type: 'Duplicate value', value, advice: detail };
    default:
      return { ...place, type: 'Invalid value', value, detail };
  }
}

function breakdown(rule: JsonObject, { node, field }: Instance, error: string, isOverload: boolean): Fault {
  const name = textOf(rule, 'message') || textOf(rule, 'rule');
  return {
    path: field.path.length > 0 ? field.path : NO_FIELD,
    address: field.address,
    type: 'Invalid value',
    value: node.keywords.type ?? '',
    detail: isOverload
      ? `'${error}': call arguments did not match a supported operator, function or macro signature for rule: ${name}`
      : `${error} evaluating rule: ${name}`,
    rule: textOf(rule, 'rule'),
  };
}

function checkRule(
  rule: JsonObject,
  instance: Instance,
  { runtime, warnings }: Review,
  ifKept: IfKept,
): void {
  const { faults } = instance.field.review;
  const expression = runtime.expression(textOf(rule, 'rule'));
  const [old, isOldOptional] = [instance.old ?? undefined, rule['optionalOldSelf'] === true];
  if (expression.usesOldSelf && old === undefined && !isOldOptional) return;
  const result = expression.evaluate({ ...instance, old, isOldOptional }, runtime);
  if ('error' in result) return void faults.push(breakdown(rule, instance, result.error, result.isOverload));
  if (result.value === true) return;
  const fault = failure(rule, instance, runtime);
  if (ifKept === 'warn' && !expression.usesOldSelf && isKept(nearestPaired(instance)))
    warnings.push(formatFault(fault));
  else faults.push(fault);
}

/** Evaluates the CEL rules of one instance. A value that an update keeps may break a rule, and only earns a warning. */
export function checkRules(instance: Instance, review: Review, ifKept: IfKept = 'warn'): void {
  for (const rule of instance.value === null ? [] : (instance.node.keywords[RULES] ?? [])) {
    const gaps = attemptCheck(`The rule \`${textOf(rule, 'rule')}\``, instance, () =>
      checkRule(rule, instance, review, ifKept),
    );
    const paired = nearestPaired(instance);
    if (gaps.length > 0 && !jsonEqual(paired.value, paired.old)) review.unchecked.push(...gaps);
  }
}
