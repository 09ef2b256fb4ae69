import type { ReactNode } from 'react';
import { ToneIcon, type Tone } from '../status.tsx';
import { classes } from '../text.ts';

const KUBERNETES = '1.34';

interface AnswerProps {
  /** The verdict, or what stands in its way. */
  label?: string;
  tone?: Tone;
  /** The verdict is a server's, so its version is named. */
  byServer?: boolean;
  /** What is shown belongs to an earlier text. */
  late?: boolean;
  busy?: boolean;
  /** What changes, in an `answer-words`, and the worst finding. */
  children: ReactNode;
}

/** The line that answers the case. Its height is fixed, so that nothing moves when the words arrive. */
export function Answer({ label, tone = 'neutral', byServer, late, busy, children }: AnswerProps) {
  return (
    <section className={classes(`answer tone-${tone}`, late && 'stale')} aria-label="Answer" aria-busy={busy}>
      {label && (
        <p className="answer-verdict" role="status">
          <ToneIcon tone={tone} />
          <strong>{label}</strong>{' '}
          {byServer && <span title={`Kubernetes ${KUBERNETES}`}>on {KUBERNETES}</span>}
        </p>
      )}
      {children}
    </section>
  );
}
