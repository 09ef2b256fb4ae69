import { CLIENT_SIDE_MANAGER } from '../../../senders/kubectl/client-side-apply.ts';
import { managerNames, otherOwners } from '../../evidence/owners.ts';
import { removalsFor } from '../../fixes/removals.ts';
import { cause } from '../cause.ts';

export const clientSideOwner = cause({
  code: 'client-side-owner',
  symptoms: ['left-behind', 'only-in-live'],
  explain(survey, { field, is }) {
    const owners = survey.patchType === 'apply' ? otherOwners(survey, field, 'result') : [];
    if (!owners.includes(CLIENT_SIDE_MANAGER)) return undefined;
    return {
      message: `It is owned by ${managerNames(owners)}, and apply removes a field only when its last owner lets go. That owner is left from client-side apply: \`kubectl apply --server-side\` takes its fields over while it owns the last-applied annotation, and a plain API client never does.`,
      candidates: (fields) => [
        survey.run.input.sender === 'client'
          ? { label: 'Send it with kubectl', change: { sender: 'kubectl' } }
          : undefined,
        ...removalsFor(survey, is)(fields),
      ],
    };
  },
});
