import { filling } from '../../decode/fill.ts';
import { checkUnchanged, forbidChange, leaveUnread } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { complaints } from '../../validation/formats.ts';
import type { KindModel } from '../model.ts';

const HIGHEST = 1_000_000_000;
export const SYSTEM_CLASSES = new Map([
  ['system-node-critical', 2_000_001_000],
  ['system-cluster-critical', 2_000_000_000],
]);

function checkSystemClass(root: Field): void {
  const name = root.at('metadata', 'name');
  const value = SYSTEM_CLASSES.get(name.text);
  const [problem] = complaints(
    [value === undefined, `${name.text} is not a known system priority class`],
    [value !== root.at('value').number, `value of ${name.text} PriorityClass must be ${value}`],
    [root.at('globalDefault').isSet, `globalDefault of ${name.text} PriorityClass must be false`],
  );
  if (problem)
    name.forbidden(
      `priority class names with 'system-' prefix are reserved for system use only. error: ${problem}`,
    );
}

export const model: KindModel = {
  defaults: {
    'scheduling.v1.PriorityClass': filling({ preemptionPolicy: 'PreemptLowerPriority' }),
  },
  validate({ root, old }) {
    const [value, policy] = [root.at('value'), root.at('preemptionPolicy')];
    forbidChange(value, 'may not be changed in an update.');
    checkUnchanged(policy);
    if (old) return leaveUnread(policy);
    if (root.at('metadata', 'name').text.startsWith('system-')) checkSystemClass(root);
    else if ((value.number ?? 0) > HIGHEST)
      value.forbidden(`maximum allowed value of a user defined priority is ${HIGHEST}`);
  },
  generationFollows: [],
};
