import type { PlaygroundInputs } from '../../inputs/playground.ts';
import type { CaseScreen } from '../../report/case.ts';
import type { Verdict } from '../../ui/run/verdict.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { usePicked } from '../../ui/use-picked.ts';
import { useLastGood, useTask } from '../../ui/use-task.ts';

const TEXTS = ['original', 'modified', 'live', 'crd', 'patch'] as const;
const CHOICES = ['patchTarget', 'picks', 'chosen', 'overlay', 'strategy', 'options'] as const;

/** Everything that the workers say about the inputs: the run at once, and its explanation after a pause. */
export function useCase(inputs: PlaygroundInputs) {
  const screen = usePicked(inputs, [...TEXTS, ...CHOICES, 'format', 'detail']);
  const { output: answer, answered, late } = useTask('playground', 'compute', screen);
  const hasProblem = Object.values(answer?.problems ?? {}).some(Boolean);
  const stale = hasProblem ? ('error' as const) : late ? ('late' as const) : undefined;
  /** The screen that the latest run belongs to. */
  const settled = answer?.run && answered;
  const [lastRun, lastSettled] = [useLastGood(answer?.run), useLastGood(settled)];
  const run = hasProblem ? lastRun : answer?.run;
  const shown = stale ? lastSettled : settled;
  const release = useLastGood(hasProblem ? undefined : answer)?.release;

  const explaining = useTask('findings', 'explain', shown, 'background');
  // The last explanation stays while the next is made, but never beside another verdict or object than its own.
  const explainedCode = useLastGood(explaining.pending ? undefined : run?.verdict.code);
  const isAnother =
    explainedCode !== run?.verdict.code ||
    explaining.answered?.chosen !== shown?.chosen ||
    explaining.answered?.overlay !== shown?.overlay;
  const explained = explaining.pending && isAnother ? undefined : explaining.output;
  const assumesOwners = answer?.notes.some(({ code, decisive }) => code === 'assumed-owners' && decisive);
  const isUnsure = assumesOwners && explaining.pending && !explained;
  const depends: Verdict['depends'] = explained?.depends ? 'yes' : isUnsure ? 'perhaps' : undefined;

  const coverage = useTask('findings', 'coverage', hasProblem ? undefined : answered, 'background').output;

  const owning = useTask('advice', 'owners', answer?.isLiveAlone ? answered : undefined, 'background');

  return {
    owning,
    screen,
    answer,
    run,
    release,
    stale,
    settled,
    shown,
    explaining,
    explained,
    depends,
    coverage,
  };
}

export type CaseState = ReturnType<typeof useCase>;

/** A view, with the inputs that its last good run belongs to. */
export type TabProps = ViewProps<PlaygroundInputs> & { screen: CaseScreen };
