import { managerOf } from '../../../senders/about.ts';
import { ownersAt } from '../../facts/owners.ts';
import { removalsFor } from '../../fixes/removals.ts';
import { code } from '../../wording.ts';
import { cause } from '../cause.ts';

export const neverApplied = cause({
  code: 'never-applied',
  symptoms: ['left-behind', 'only-in-live'],
  explain: (analysis, { field, is }) =>
    analysis.patchType === 'apply' && ownersAt(analysis, field, 'before').length === 0
      ? {
          message: `Apply removes only what the same field manager applied before. Nobody owns this, so ${code(managerOf(analysis.run.input))} did not.`,
          candidates: removalsFor(analysis, is),
        }
      : undefined,
});
