import { managerOf } from '../../../senders/about.ts';
import { managerNames, otherOwners } from '../../facts/owners.ts';
import { removalsFor } from '../../fixes/removals.ts';
import { cause } from '../cause.ts';

export const otherOwner = cause({
  code: 'other-owner',
  symptoms: ['left-behind', 'only-in-live'],
  explain(analysis, { field, is }) {
    const owners = analysis.patchType === 'apply' ? otherOwners(analysis, field, 'result') : [];
    if (owners.length === 0) return undefined;
    const namesake = owners.includes(managerOf(analysis.run.input))
      ? ' The name is your own, but what it wrote with a create, update or patch counts as another manager’s.'
      : '';
    return {
      message: `It is owned by ${managerNames(owners)}, and apply removes a field only when its last owner lets go.${namesake}`,
      candidates: removalsFor(analysis, is),
    };
  },
});
