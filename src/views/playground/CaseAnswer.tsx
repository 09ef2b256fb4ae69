import { use } from 'react';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { LinkingContext } from '../../ui/linking.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { Answer } from '../../ui/run/Answer.tsx';
import { wordsFor } from '../../ui/run/verdict.tsx';
import { StageContext, type ViewProps } from '../../ui/stage.ts';
import { useLater } from './later.ts';
import type { CaseState } from './use-case.ts';

const PANE_NAMES: Record<string, string> = {
  original: 'Original',
  modified: 'Modified',
  live: 'Live',
  patch: 'Patch',
  crd: 'The CRD',
};

const words = (text: string) => (
  <p className="answer-words" title={text.replaceAll('`', '')}>
    <Prose>{text}</Prose>
  </p>
);

interface CaseAnswerProps {
  view: ViewProps<PlaygroundInputs>;
  state: CaseState;
  /** What the chosen task still waits for. */
  awaited?: string;
}

/** The verdict, what changes and the worst finding; or what stands in the way of an answer. */
export function CaseAnswer({ view, state, awaited }: CaseAnswerProps) {
  const { answer, run, release, stale, explained, explaining, depends } = state;
  const [{ concealed }, linking, later] = [use(StageContext), use(LinkingContext), useLater()];
  if (concealed) return <Answer>{words('What do you expect?')}</Answer>;

  const [role, problem] = Object.entries(answer?.problems ?? {}).find(([, found]) => found) ?? [];
  if (role && problem) {
    const place = problem.range ? ` at line ${problem.range.line}` : '';
    return <Answer label="No answer yet">{words(`${PANE_NAMES[role]} has an error${place}.`)}</Answer>;
  }
  // One refusal fails a release, whichever of its objects is on screen.
  const failure = release?.failure && ({ label: release.failure, tone: 'error' } as const);
  const about = (text: string) => words(release ? `${release.subject}: ${text}` : text);
  const next = awaited ?? answer?.obstacle?.message;
  const owners = state.owning.output?.summary;
  const waiting =
    owners && view.inputs.task === 'owners' ? owners : owners && next ? `${owners} ${next}` : next;
  if (!run)
    return (
      <Answer busy={!answer} {...failure}>
        {about(waiting ?? 'Working it out…')}
      </Answer>
    );

  const findings = explained?.findings.filter(({ quiet }) => !quiet) ?? [];
  const open = () => {
    view.onChange({ tab: 'findings' });
    linking?.show({ ...findings[0]?.lines, Why: [] });
  };
  return (
    <Answer
      {...wordsFor({ ...run.verdict, depends })}
      {...failure}
      byServer={run.verdict.code !== undefined}
      late={stale === 'late'}
      busy={explaining.pending}
    >
      {explained && about(explained.summary)}
      {later && <later.WorstFinding findings={findings} onOpen={open} />}
    </Answer>
  );
}
