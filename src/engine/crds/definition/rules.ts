import type { Node } from '../../schema/node.ts';
import { checkOneOf } from '../../validation/checks.ts';
import { formatFieldPath } from '../../validation/faults.ts';
import type { Field } from '../../validation/field.ts';
import { attemptCheck, type Runtime } from '../instance.ts';
import { follow } from '../field-path.ts';
import { mentionsOldSelf } from './markers.ts';

const REASONS = ['FieldValueDuplicate', 'FieldValueForbidden', 'FieldValueInvalid', 'FieldValueRequired'];

const isBlank = (field: Field) => field.isSet && field.text.trim() === '';
const breaksLines = (text: string) => /[\n\r]/.test(text);

/** What surrounds a rule's expression. */
export function checkRuleFields(entry: Field, node: Node): void {
  const [rule, message, computed, path] = entry.fields('rule', 'message', 'messageExpression', 'fieldPath');
  if (!rule.text.trim()) rule.required('rule is not specified');
  else if (isBlank(message)) message.invalid('must be non-empty if specified');
  else if (breaksLines(message.text.trim())) message.invalid('must not contain line breaks');
  else if (breaksLines(rule.text.trim()) && !message.isSet)
    message.required('message must be specified if rule contains line breaks');
  if (isBlank(computed)) computed.required('messageExpression must be non-empty if specified');
  checkOneOf(entry.at('reason'), REASONS);
  if (isBlank(path)) path.invalid('must be non-empty if specified');
  if (breaksLines(path.text)) path.invalid('must not contain line breaks');
  if (!follow(path.text, { node, field: entry })) path.invalid('must be a valid path');
}

/** Returns whether the rule may compile. What cannot be read here is left to the server. */
export function checkNames(entry: Field, node: Node, runtime: Runtime): boolean {
  const { faults } = entry.review;
  const before = faults.length;
  const failures = { rule: 'compilation failed', messageExpression: 'messageExpression compilation failed' };
  for (const [key, failure] of Object.entries(failures)) {
    const field = entry.at(key);
    if (!field.isSet || faults.length > before) continue;
    attemptCheck(key, { field }, () => {
      const complaints = runtime.expression(field.text).unknownNames(node);
      if (complaints.length > 0) field.invalid(`${failure}: ${complaints.join('\n')}`, entry.value);
    });
  }
  return faults.length === before;
}

/** `unpaired` is the outermost list above the rule whose items cannot be told again after a change. */
export function checkUseOfOldSelf(entry: Field, compiles: boolean, unpaired: Field | undefined): void {
  const [rule, optional] = [entry.at('rule'), entry.at('optionalOldSelf')];
  if (!mentionsOldSelf(rule.text)) {
    if (optional.isSet) optional.invalid('may not be set if oldSelf is not used in rule');
  } else if (compiles && unpaired)
    rule.invalid(
      `oldSelf cannot be used on the uncorrelatable portion of the schema within ${formatFieldPath(unpaired.path)}`,
    );
}
