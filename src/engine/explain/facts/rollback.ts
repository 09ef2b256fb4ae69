import { KUBECTL } from '../../server/managers/applying.ts';
import { stringAt } from '../../value/path.ts';
import type { Analysis, CaseField } from '../analysis.ts';
import { REVISION_PATH } from '../bookkeeping.ts';
import { areOwnersAssumed, ownersAt } from './owners.ts';

const ROLLING_KINDS = new Set(['Deployment', 'StatefulSet', 'DaemonSet']);

export const rollsOut = ({ run: { type } }: Analysis): boolean =>
  type?.origin === 'built-in' && ROLLING_KINDS.has(type.kind);

const isInTemplate = (analysis: Analysis, { address }: CaseField) =>
  rollsOut(analysis) && address[0] === 'spec' && address[1] === 'template';

/** kubectl's other commands that change a pod template each write under a name of their own. */
export const wasRestoredByUndo = (analysis: Analysis, field: CaseField): boolean =>
  isInTemplate(analysis, field) &&
  !areOwnersAssumed(analysis) &&
  ownersAt(analysis, field, 'before').some(
    ({ manager, operation }) => manager === KUBECTL && operation === 'Update',
  );

/** Where Live hides its owners: the item that was last applied, and in whose place Live has this one. */
export function displacedBy(analysis: Analysis, item: CaseField): CaseField | undefined {
  // A rollback takes two rollouts before it.
  const isTooYoung = Number(stringAt(analysis.run.before, REVISION_PATH)) < 3;
  if (!item.isItem || !isInTemplate(analysis, item) || !areOwnersAssumed(analysis) || isTooYoung)
    return undefined;
  const position = item.indexIn('before');
  return item.parent?.children.find(
    (other) => other.values.before === undefined && other.indexIn('was') === position,
  );
}
