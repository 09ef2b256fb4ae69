import { ABOUT, choiceOf, managerOf as managerOfChoice, type SendOptions } from '../../engine/internal.ts';
import type { StepInputs } from '../../inputs/timeline.ts';

export const takesOption = (step: StepInputs, option: keyof SendOptions): boolean =>
  ABOUT[choiceOf(step).strategy].options.includes(option);

/** The field manager that a step writes under. */
export const managerOf = (step: StepInputs): string => managerOfChoice(choiceOf(step));

/** A watch shows that there was a write, and not of what kind. */
export const labelOf = ({ action, body, subresource, observed }: StepInputs): string =>
  (observed && body === '' && action !== 'delete' ? 'Write' : ABOUT[action].label) +
  (subresource ? ` to ${subresource}` : '');
