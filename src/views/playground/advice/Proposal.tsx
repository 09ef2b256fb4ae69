import type { ReactNode } from 'react';
import type { ShownRequest } from '../../../report/recommendation.ts';
import { Prose } from '../../../ui/Prose.tsx';
import { VerdictBadge, VerdictBanner } from '../../../ui/run/verdict.tsx';
import { Snippet } from '../../../ui/transfer.tsx';

/** A proposed request: its predicted end, its command and its dry run. A refused one has no command. */
export function Proposal({ request, children }: { request: ShownRequest; children?: ReactNode }) {
  const { verdict, summary, effects, commands } = request;
  return (
    <>
      <p>
        <VerdictBadge {...verdict} />{' '}
        <Prose>{[summary, ...effects.map((effect) => `${effect}.`)].join(' ')}</Prose>
      </p>
      <VerdictBanner verdict={verdict} />
      {children}
      {commands && (
        <>
          <Snippet text={commands.real} label="Copy the command" />
          <details>
            <summary>Try it first, with a dry run</summary>
            <Snippet text={commands.dryRun} label="Copy the dry run" />
          </details>
        </>
      )}
    </>
  );
}
