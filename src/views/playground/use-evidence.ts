import { useMemo } from 'react';
import { isShownByObjects } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { useTask } from '../../ui/use-task.ts';
import type { CaseState } from './use-case.ts';

/** What the pasted error says, and how the run of the objects beside it compares. */
export function useEvidence({ evidence, live, crd }: PlaygroundInputs, { run, explained }: CaseState) {
  const question = useMemo(() => (evidence === '' ? undefined : { evidence, live }), [evidence, live]);
  const told = useTask('evidence', 'diagnose', question).output;
  const codes = told?.objects.flatMap(({ findings }) => findings.map(({ code }) => code)) ?? [];
  const compare = () => {
    if (!run || codes.length === 0) return undefined;
    if (explained?.findings.some(({ code }) => codes.includes(code))) return 'same';
    if (run.verdict.refused) return explained && 'other';
    if (!codes.every(isShownByObjects)) return 'unknown';
    return live === '' ? 'created' : 'gone';
  };
  const comparison: 'same' | 'other' | 'gone' | 'created' | 'unknown' | undefined = compare();
  /** The error answers until the objects can: a manifest alone is only ever created. */
  const leads =
    evidence !== '' && (!run || (comparison === 'unknown' && crd === '') || comparison === 'created');
  return { told, comparison, leads };
}

export type EvidenceState = ReturnType<typeof useEvidence>;
