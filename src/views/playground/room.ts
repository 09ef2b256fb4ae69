import type { ObjectRole } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { STRIP } from '../../ui/rows.tsx';
import { taskOn } from './tasks.ts';
import type { CaseState } from './use-case.ts';

export const isBlank = ({ original, modified, live, patch }: PlaygroundInputs): boolean =>
  original === '' && modified === '' && live === '' && !patch;

/** An empty pane shrinks to a strip, unless it is the next to be filled. */
export function objectWeight(role: ObjectRole, inputs: PlaygroundInputs): number {
  const task = taskOn(inputs);
  const isNext = task ? role in task.asks : isBlank(inputs) || (role === 'modified' && inputs.patch === null);
  return inputs[role] !== '' || isNext ? 1 : STRIP;
}

/** Findings grows with what it holds, in few steps, so that typing seldom moves the panes. */
export function whyWeight({ explaining }: CaseState): number {
  const serious = explaining.output?.findings.filter(({ severity }) => severity !== 'info').length ?? 0;
  return 1 + 0.3 * Math.min(serious, 2);
}
