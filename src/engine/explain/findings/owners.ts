import { managerOf } from '../../senders/about.ts';
import { ownersOf } from '../../server/managers/owners.ts';
import type { CaseField, Survey } from '../survey.ts';

const lookUps = new WeakMap<object, ReturnType<typeof ownersOf>>();

/** The other field managers that own a field, or anything in it. */
export function otherOwners({ run, root }: Survey, field: CaseField, side: 'before' | 'result'): string[] {
  const [object, path] = [root.values[side], field.pathIn(side)];
  if (!run.verdict || !run.type || !path || typeof object !== 'object' || !object) return [];
  const ownersAt = lookUps.get(object) ?? ownersOf(object, run.type.schema);
  lookUps.set(object, ownersAt);
  const isMine = ({ manager, operation }: { manager: string; operation: string }) =>
    manager === managerOf(run.input) && (operation === 'Apply') === (run.input.strategy === 'apply');
  return [
    ...new Set(
      ownersAt(path, true)
        .filter((owner) => !isMine(owner))
        .map(({ manager }) => manager),
    ),
  ];
}
