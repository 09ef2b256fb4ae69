import { differingSpan, optionsAfterSwitch } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import type { ShownRelease } from '../../report/types.ts';

type Change = Partial<PlaygroundInputs>;
type Options = PlaygroundInputs['options'];

/** What came with a command goes with its patch. */
export const withoutCommand = (options: Options): Options =>
  options.command ? { ...options, command: undefined, manager: undefined, subresource: undefined } : options;

function isRewritten(old: string, fresh: string): boolean {
  const { start, oldEnd } = differingSpan(old, fresh);
  return oldEnd - start > Math.max(old.length / 2, 1);
}

/** The worst object is on screen while inputs still arrive. From the first edit on, that object stays. */
export function keptChoice(before: PlaygroundInputs, change: Change, release?: ShownRelease): Change {
  if (!release || before.chosen === undefined || release.objects.some(({ key }) => key === before.chosen))
    return {};
  const isEdited = (pane: 'original' | 'modified' | 'live' | 'crd') =>
    change[pane] !== undefined && before[pane] !== '' && !isRewritten(before[pane], change[pane]);
  const isEdit = change.options || (['original', 'modified', 'live', 'crd'] as const).some(isEdited);
  return isEdit ? { chosen: release.chosen } : {};
}

/** A change, and the end of each option and choice that it leaves without its meaning. */
export function withExpiries(before: PlaygroundInputs, change: Change): Change {
  const after = { ...before, ...change };
  const isAnotherObject =
    (['live', 'original', 'chosen', 'picks'] as const).some((name) => before[name] !== after[name]) ||
    isRewritten(before.modified, after.modified);
  const choices: Change = isAnotherObject ? { reading: null, handover: null } : {};
  let { options } = after;
  if (before.strategy !== after.strategy && !change.options)
    options = optionsAfterSwitch(options, before.strategy, after.strategy);
  // A fix or another format rewrites the same patch.
  const isAnotherPatch =
    !change.options && !change.format && isRewritten(before.patch ?? '', after.patch ?? '');
  if (before.patch && (isAnotherPatch || !after.patch?.trim())) options = withoutCommand(options);
  const isUnsent = after.patch === null || before.strategy !== after.strategy;
  if (after.patchTarget && isUnsent && !change.patchTarget)
    choices.patchTarget = after.patch === null ? undefined : { key: after.patchTarget.key };
  return { ...choices, ...change, ...(options !== after.options && { options }) };
}

/** A patch of the user's own stays with its object when another is chosen. */
export const choosing = (
  { patchTarget }: PlaygroundInputs,
  { patched }: ShownRelease,
  chosen: string,
): Partial<PlaygroundInputs> => ({
  chosen,
  ...(patched && { patchTarget: { ...patchTarget, key: patched } }),
});
