import { CLIENT_SIDE_MANAGER } from '../../../senders/catalog.ts';
import { managerNames, otherOwners } from '../../facts/owners.ts';
import { readsOption } from '../../fitting.ts';
import { removalsFor } from '../../fixes/removals.ts';
import { cause } from '../cause.ts';

const TAKEOVER =
  ' `kubectl apply --server-side` takes its fields over while it owns the last-applied annotation, and a plain API client never does.';

export const clientSideOwner = cause({
  code: 'client-side-owner',
  symptoms: ['left-behind', 'only-in-live'],
  explain(analysis, { field, is }) {
    const owners = analysis.patchType === 'apply' ? otherOwners(analysis, field, 'result') : [];
    if (!owners.includes(CLIENT_SIDE_MANAGER)) return undefined;
    return {
      message: `It is owned by ${managerNames(owners)}, and apply removes a field only when its last owner lets go. That owner is left from client-side apply.${readsOption(analysis, 'sender') ? TAKEOVER : ''}`,
      candidates: (fields) => [
        analysis.run.input.sender === 'client' && {
          label: 'Send it with kubectl',
          change: { sender: 'kubectl' },
        },
        ...removalsFor(analysis, is)(fields),
      ],
    };
  },
});
