import { need, repeatsIn } from '../../validation/checks.ts';
import type { Validator, Write } from '../../validation/write.ts';
import { jsonEqual } from '../../value/json.ts';

export const validateFlowConditions: Validator = ({ root }) => {
  const types = root
    .at('status', 'conditions')
    .items()
    .map((condition) => condition.at('type'));
  for (const type of types) need(type);
  for (const type of repeatsIn(types)) type.duplicate();
};

/** The server keeps the spec of these two as it made them. */
export function noteMandatory({ root, unchecked }: Write): void {
  const spec = root.at('spec');
  if (['exempt', 'catch-all'].includes(root.at('metadata', 'name').text) && !jsonEqual(spec.value, spec.old))
    unchecked.push({
      reason: 'Whether this is the fixed `spec` that the server demands under this name.',
      address: spec.address,
    });
}
