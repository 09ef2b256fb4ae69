import type { ObjectRole } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { STRIP } from '../../ui/rows.tsx';
import { taskOn } from './tasks.ts';
import type { CaseState } from './use-case.ts';

export const isBlank = ({ original, modified, live, patch, evidence }: PlaygroundInputs): boolean =>
  original === '' && modified === '' && live === '' && !patch && evidence === '';

/** An empty pane shrinks to a strip, unless it is the next to be filled. */
export function objectWeight(role: ObjectRole, inputs: PlaygroundInputs): number {
  const task = taskOn(inputs);
  const isSpared = task?.either?.includes(role) && task.either.some((other) => inputs[other] !== '');
  const isNext = task
    ? role in task.asks && !isSpared
    : isBlank(inputs) || (role === 'modified' && inputs.patch === null);
  return inputs[role] !== '' || isNext ? 1 : STRIP;
}

/** Shorter texts, such as the examples', can be read in their editors. */
const LONG_TEXT = 2000;

/** No pane waits for a paste, and the editors could show only a small part of what they hold. */
export function hasLongInputs(inputs: PlaygroundInputs): boolean {
  const roles = ['original', 'modified', 'live'] as const;
  return (
    roles.every((role) => inputs[role] !== '' || objectWeight(role, inputs) === STRIP) &&
    roles.some((role) => inputs[role].length > LONG_TEXT)
  );
}

/** Findings grows with what it holds, in few steps, so that typing seldom moves the panes. */
export function whyWeight({ explaining }: CaseState): number {
  const serious = explaining.output?.findings.filter(({ severity }) => severity !== 'info').length ?? 0;
  return 1 + 0.3 * Math.min(serious, 2);
}
