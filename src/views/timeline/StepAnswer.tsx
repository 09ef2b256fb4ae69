import { use } from 'react';
import type { TimelineInputs } from '../../inputs/timeline.ts';
import { LinkingContext } from '../../ui/linking.tsx';
import { Answer } from '../../ui/run/Answer.tsx';
import { wordsFor } from '../../ui/run/verdict.tsx';
import { WorstFinding } from '../../ui/run/WorstFinding.tsx';
import { StageContext } from '../../ui/stage.ts';
import type { StepState } from './use-step-run.ts';

/** The verdict on the step on screen, what it changes and the worst finding; or what stands in the way. */
export function StepAnswer({ inputs, state }: { inputs: TimelineInputs; state: StepState }) {
  const { answer, run, stale, explained, explaining } = state;
  const [{ concealed }, linking] = [use(StageContext), use(LinkingContext)];
  if (concealed) return <Answer words="What do you expect?" />;

  const broken = answer?.problems.steps.slice(0, inputs.at).findIndex(Boolean) ?? -1;
  const obstacle = answer?.problems.live
    ? 'Live has an error.'
    : answer?.problems.crd
      ? 'Cluster has an error.'
      : broken >= 0
        ? `Step ${broken + 1} cannot be read.`
        : answer?.obstacle;
  if (obstacle || !run)
    return (
      <Answer label={obstacle && 'No answer yet'} busy={!obstacle} words={obstacle ?? 'Working it out…'} />
    );

  const observed = inputs.steps[inputs.at - 1]?.observed;
  const words = inputs.naive
    ? 'As a naive fake client answers, and not a cluster.'
    : (explained?.brief ?? explained?.summary);
  const open = () =>
    linking?.show({ ...explained?.findings.find(({ quiet }) => !quiet)?.lines, Findings: [] });
  return (
    <Answer
      {...(observed && observed.code === undefined ? { label: 'Observed' } : wordsFor(run.verdict))}
      version={observed || inputs.naive ? undefined : run.verdict.version}
      guards={observed || inputs.naive ? undefined : answer?.guards}
      late={stale === 'late'}
      busy={explaining.pending}
      words={words && `Step ${inputs.at}: ${words}`}
    >
      {explained && <WorstFinding findings={explained.findings} notes={answer?.notes} onOpen={open} />}
    </Answer>
  );
}
