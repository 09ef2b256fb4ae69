import { checkUnique, need } from '../../../validation/checks.ts';
import type { Validator, Write } from '../../../validation/field.ts';
import { jsonEqual } from '../../../value/json.ts';

export const validateFlowConditions: Validator = ({ root }) => {
  const types = root.at('status', 'conditions').inEach('type');
  for (const type of types) need(type);
  checkUnique(types);
};

/** The server keeps the spec of these two as it made them. */
export function noteMandatory({ root }: Write): void {
  const spec = root.at('spec');
  if (['exempt', 'catch-all'].includes(root.at('metadata', 'name').text) && !jsonEqual(spec.value, spec.old))
    spec.leaveUnchecked('Whether this is the fixed `spec` that the server demands under this name.');
}
