import { ABOUT } from '../../../senders/catalog.ts';
import { isRefused } from '../../../timeline/types.ts';
import { isSameList } from '../../../value/collections.ts';
import { listAt, stringAt } from '../../../value/path.ts';
import { code, listOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const FINALIZERS = ['metadata', 'finalizers'];

export const beingDeleted = cause({
  code: 'being-deleted',
  observe({ run: { input, modified, before, after, verdict } }) {
    const isDeployed = ABOUT[input.strategy].declarative && modified && verdict && !isRefused(verdict);
    if (!isDeployed || !stringAt(after, ['metadata', 'deletionTimestamp'])) return undefined;
    const waiting = listAt(after, FINALIZERS);
    // Whoever changes its finalizers knows.
    if (!isSameList(waiting, listAt(before, FINALIZERS))) return undefined;
    return {
      kind: 'lost',
      severity: 'warning',
      title: 'The object is being deleted',
      message: `It has a \`deletionTimestamp\`, which no write takes back${waiting.length > 0 ? `, and waits only for ${listOf(waiting, code)}` : ''}. Deploy again once it is gone.`,
    };
  },
});
