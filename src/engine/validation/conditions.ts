import { checkAtLeast, checkFormat, checkLength, checkOneOf, checkUnique, need } from './checks.ts';
import type { Field } from './field.ts';
import { patterned, qualifiedName } from './formats.ts';

const reasonFormat = patterned(
  "a condition reason must start with alphabetic character, optionally followed by a string of alphanumeric characters or '_,:', and must end with an alphanumeric character or '_'",
  '[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?',
  ['my_name', 'MY_NAME', 'MyName', 'ReasonA,ReasonB', 'ReasonA:ReasonB'],
);

/** A list of `meta.v1.Condition`. */
export function checkConditions(list: Field): void {
  checkUnique(list.inEach('type'));
  for (const condition of list.items()) {
    const reason = condition.at('reason');
    checkFormat(condition.at('type'), qualifiedName);
    checkOneOf(condition.at('status'), ['False', 'True', 'Unknown']);
    checkAtLeast(condition.at('observedGeneration'), 0, 'must be greater than or equal to zero');
    need(condition.at('lastTransitionTime'));
    if (need(reason)) checkFormat(reason, reasonFormat);
    checkLength(reason, 1024);
    checkLength(condition.at('message'), 32_768);
  }
}
