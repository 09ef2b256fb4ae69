import { use } from 'react';
import { PANE_NAMES, type PlaygroundInputs } from '../../inputs/playground.ts';
import { LinkingContext } from '../../ui/linking.tsx';
import { Answer } from '../../ui/run/Answer.tsx';
import { wordsFor } from '../../ui/run/verdict.tsx';
import { StageContext, type ViewProps } from '../../ui/stage.ts';
import { choosing } from './expiring.ts';
import { useLater } from './later.ts';
import type { CaseState } from './use-case.ts';

interface CaseAnswerProps {
  view: ViewProps<PlaygroundInputs>;
  state: CaseState;
  /** What the chosen task still waits for. */
  awaited?: string;
}

/** The verdict, what changes and the worst finding; or what stands in the way of an answer. */
export function CaseAnswer({ view, state, awaited }: CaseAnswerProps) {
  const { answer, run, release, stale, explained, explaining, depends, coverage } = state;
  const [{ concealed }, linking, later] = [use(StageContext), use(LinkingContext), useLater()];
  if (concealed) return <Answer words="What do you expect?" />;

  const [role, problem] = Object.entries(answer?.problems ?? {}).find(([, found]) => found) ?? [];
  if (role && problem) {
    const place = problem.range ? ` at line ${problem.range.line}` : '';
    return <Answer label="No answer yet" words={`${PANE_NAMES[role]} has an error${place}.`} />;
  }
  // One refusal fails a release, whichever of its objects is on screen.
  const label = release?.failure ?? (answer?.shortfall && `Stored, but ${answer.shortfall}`);
  const failure = label && ({ label, tone: 'error' } as const);
  const about = (text: string) =>
    release ? `${release.subject}: ${text} ${release.deletions ?? ''}`.trimEnd() : text;
  const next = awaited ?? answer?.obstacle?.message;
  const owners = state.owning.output?.summary;
  const waiting =
    owners && view.inputs.task === 'owners' ? owners : owners && next ? `${owners} ${next}` : next;
  const other = release?.elsewhere;
  const toOther = later && release && other && (
    <later.FindingLink
      finding={{ ...other.finding, title: `${other.subject}: ${other.finding.title}` }}
      onOpen={() => view.onChange({ ...choosing(view.inputs, release, other.key), tab: 'findings' })}
    />
  );
  if (!run)
    return (
      <Answer
        busy={!answer}
        guards={release && coverage?.guards}
        {...failure}
        words={about(waiting ?? 'Working it out…')}
      >
        {toOther}
      </Answer>
    );

  const open = () => {
    view.onChange({ tab: 'findings' });
    linking?.show({ ...explained?.findings.find(({ quiet }) => !quiet)?.lines, Why: [] });
  };
  return (
    <Answer
      {...wordsFor({ ...run.verdict, depends })}
      {...failure}
      version={run.verdict.version}
      guards={coverage?.guards}
      late={stale === 'late'}
      busy={explaining.pending}
      words={explained && about(explained.brief ?? explained.summary)}
    >
      {toOther}
      {later && explained && !toOther && (
        <later.WorstFinding
          findings={explained.findings}
          notes={explaining.pending ? undefined : answer?.notes}
          onOpen={open}
        />
      )}
    </Answer>
  );
}
