import { byteLength, compactJson } from '../../../text/format.ts';
import { checkFormat, checkLength, need, tooLong } from '../../../validation/checks.ts';
import type { Field } from '../../../validation/field.ts';
import { dnsSubdomain, patterned } from '../../../validation/formats.ts';
import { isObject } from '../../../value/json.ts';
import { checkExpression } from '../../shared/expressions.ts';
import { checkDriverName } from '../../../pods/volume-sources.ts';

const LONGEST_PARAMETERS = 10_240;
const EMPTY_EXPRESSION =
  "compilation failed: ERROR: <input>:1:0: Syntax error: mismatched input '<EOF>' expecting {'[', '{', '(', '.', '-', '!', 'true', 'false', 'null', NUM_FLOAT, NUM_INT, NUM_UINT, STRING, BYTES, IDENTIFIER}";

export function checkDeviceSelectors(selectors: Field): void {
  for (const selector of selectors.items()) {
    const expression = selector.at('cel', 'expression');
    if (expression.text)
      checkExpression(expression, {
        types: ['bool'],
        complaint: 'must evaluate to bool or the unknown type, not',
      });
    else if (need(selector.at('cel'))) expression.invalid(EMPTY_EXPRESSION);
  }
}

export function checkDeviceConfiguration(configuration: Field): void {
  const opaque = configuration.at('opaque');
  if (!need(opaque)) return;
  checkDriverName(opaque.at('driver'));
  const parameters = opaque.at('parameters');
  if (!parameters.isSet) parameters.required();
  else if (byteLength(compactJson(parameters.value ?? null)) > LONGEST_PARAMETERS)
    tooLong(parameters, LONGEST_PARAMETERS);
  else if (!isObject(parameters.value)) parameters.invalid('must be a valid JSON object', '<value omitted>');
}

export function checkPoolName(name: Field): void {
  if (!need(name)) return;
  checkLength(name, 253);
  for (const part of name.text.split('/')) checkFormat(name, dnsSubdomain, part);
}

const identifier = patterned(
  "a valid C identifier must start with alphabetic character or '_', followed by a string of alphanumeric characters or '_'",
  '[A-Za-z_][A-Za-z0-9_]*',
  ['my_name', 'MY_NAME', 'MyName'],
);

/** The name of an attribute or a capacity, with or without its domain. */
export function checkAttributeName(field: Field): void {
  const parts = field.text.split('/');
  if (!need(field, 'name required') || parts.length > 2) return;
  const [name = '', domain] = parts.reverse();
  if (domain === '') field.required('the domain must not be empty');
  else if (domain) checkDriverName(field.holding(domain));
  if (!need(field.holding(name), 'the name must not be empty')) return;
  checkLength(field.holding(name), 32);
  checkFormat(field, identifier, name);
}
