import type { ReactNode } from 'react';
import { ToneIcon, type Tone } from '../status.tsx';
import { Paragraph, Prose } from '../Prose.tsx';
import { classes } from '../text.ts';

const ABOUT_GUARDS =
  'Pod Security, quotas, limit ranges and policies can refuse an object or its pods. The Cluster pane takes yours.';

interface AnswerProps {
  /** The verdict, or what stands in its way. */
  label?: string;
  tone?: Tone;
  /** Of the server whose verdict it is. */
  version?: string;
  /** Which guards it covers. */
  guards?: string;
  /** What is shown belongs to an earlier text. */
  late?: boolean;
  busy?: boolean;
  /** What changes. */
  words?: string;
  /** The worst finding. */
  children?: ReactNode;
}

/** The line that answers the case. It has room for two lines, so that it seldom grows when the words arrive. */
export function Answer({
  label,
  tone = 'neutral',
  version,
  guards,
  late,
  busy,
  words,
  children,
}: AnswerProps) {
  return (
    <section className={classes(`answer tone-${tone}`, late && 'stale')} aria-label="Answer" aria-busy={busy}>
      {label && (
        <p className="answer-verdict" role="status">
          <ToneIcon tone={tone} />
          <strong>{label}</strong> {version && <span title={`Kubernetes ${version}`}>on {version}</span>}
        </p>
      )}
      <Paragraph className="answer-words">{words}</Paragraph>
      {children}
      {guards && (
        <p className="answer-guards muted small" title={ABOUT_GUARDS}>
          <Prose>{guards}</Prose>
        </p>
      )}
    </section>
  );
}
