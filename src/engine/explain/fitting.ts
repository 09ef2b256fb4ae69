import type { Case } from '../case/types.ts';
import { strategicKeys } from '../schema/merging.ts';
import { ABOUT } from '../senders/catalog.ts';
import type { SendOptions } from '../senders/step.ts';
import type { Analysis, CaseField } from './analysis.ts';
import { code, nameOf } from './wording.ts';

// Advice names a directive or an option only through this file, so none is given that the request would not read.

type Option = keyof SendOptions;

const OPTIONS = [...new Set(Object.values(ABOUT).flatMap(({ options }) => options))];

export const readsOption = ({ run }: Analysis, option: Option): boolean =>
  ABOUT[run.input.strategy].options.includes(option);

/** Whether a fix sets only options that its sender reads. */
export function fitsSender({ run }: Analysis, change: Partial<Case>): boolean {
  const { options } = ABOUT[change.strategy ?? run.input.strategy];
  return OPTIONS.every((option) => !change[option] || options.includes(option));
}

/** Only a strategic patch for a built-in kind reads directives, and about a list only if that has a merge strategy. */
export const readsDirectivesOn = ({ patchType, run }: Analysis, list: CaseField): boolean =>
  patchType === 'strategic-merge-patch' &&
  run.type?.origin === 'built-in' &&
  strategicKeys(list.schema) !== undefined;

/** What a patch of the user's own must say for a field to go. */
export function howToRemove(analysis: Analysis, field: CaseField): string {
  if (analysis.patchType === 'json-patch') return 'No operation removes it.';
  const lists = field.lineage.flatMap(({ isItem, parent }) => (isItem && parent ? [parent] : []));
  const whole = lists.findLast((list) => !readsDirectivesOn(analysis, list));
  if (whole)
    return `This patch cannot change part of ${nameOf(whole)}. To remove something from it, send all the rest of the list.`;
  if (!field.isItem) return 'A key that is left out of the patch stays as it is. Only `null` removes one.';
  const directive = field.parent?.schema?.patchMergeKey ? '$patch: delete' : '$deleteFromPrimitiveList';
  return `An item that is left out of the patch stays in the list. It takes ${code(directive)} to remove one.`;
}

export const whyOrderMoves = (analysis: Analysis, list: CaseField): string =>
  analysis.isPatchAlone && readsDirectivesOn(analysis, list)
    ? ' Without `$setElementOrder`, a strategic patch puts its own items first.'
    : '';

/** How this sender is made to apply server-side, if it can be. */
export function serverSideSwitch({ run }: Analysis): { name: string; change: Partial<Case> } | undefined {
  const label = ABOUT[run.input.strategy].optionLabels?.serverSide;
  if (label) return { name: label, change: { serverSide: true } };
  return run.input.strategy === 'kubectl-apply'
    ? { name: 'kubectl apply --server-side', change: { strategy: 'apply' } }
    : undefined;
}
