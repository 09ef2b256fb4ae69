import { checkFormatIfSet, checkOneOf } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { labelValue, qualifiedName } from '../../validation/formats.ts';

const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];

export function checkTolerations(list: Field): void {
  for (const toleration of list.items()) {
    const [key, operator, value, effect] = [
      toleration.at('key'),
      toleration.at('operator'),
      toleration.at('value'),
      toleration.at('effect'),
    ];
    checkFormatIfSet(key, qualifiedName);
    if (!key.isSet && operator.text !== 'Exists')
      operator.invalid(
        'operator must be Exists when `key` is empty, which means "match all values and all keys"',
      );
    if (toleration.at('tolerationSeconds').isSet && effect.text !== 'NoExecute')
      effect.invalid("effect must be 'NoExecute' when `tolerationSeconds` is set");
    checkOneOf(operator, ['Equal', 'Exists']);
    // The server blames the operator for a bad value.
    const problems = (operator.text || 'Equal') === 'Equal' ? labelValue(value.text) : [];
    if (problems.length > 0) value.calledAs(operator).invalid(problems.join(';'));
    if (operator.text === 'Exists' && value.isSet)
      value.calledAs(operator).invalid("value must be empty when `operator` is 'Exists'").rivals = [
        value.address,
        operator.address,
      ];
    checkOneOf(effect, EFFECTS);
  }
}
