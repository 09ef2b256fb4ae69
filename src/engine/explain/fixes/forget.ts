import { kubectlCommand } from '../../case/notes.ts';
import { lastAppliedOf } from '../../server/managers/last-applied.ts';
import { targetOf } from '../../timeline/subject.ts';
import { perAnalysis } from '../analysis.ts';

/**
 * The command that lets you take a field out of the last-applied annotation, so that leaving it out of the file does
 * not remove it. It is no fix: a change to the panes would hide that it must be run on the cluster first.
 */
export const forgetCommand = perAnalysis(({ readsAnnotation, patchType, run: { before, input } }) => {
  const isClientSide = patchType !== undefined && patchType !== 'apply';
  if (!readsAnnotation || !isClientSide || !lastAppliedOf(before)) return undefined;
  return kubectlCommand(
    'apply edit-last-applied',
    targetOf({ cluster: input.cluster, live: before, steps: [] }),
    '',
  ).trimEnd();
});
