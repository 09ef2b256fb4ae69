import { CircleCheck, CircleX, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';
import { Paragraph } from './Prose.tsx';

export type Tone = 'ok' | 'error' | 'warning' | 'info' | 'neutral';

const ICONS: Record<Tone, LucideIcon> = {
  ok: CircleCheck,
  error: CircleX,
  warning: TriangleAlert,
  info: Info,
  neutral: Info,
};

export function ToneIcon({ tone }: { tone: Tone }) {
  const Icon = ICONS[tone];
  return <Icon aria-hidden />;
}

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

const asParagraph = (content: ReactNode) =>
  typeof content === 'string' ? <Paragraph>{content}</Paragraph> : content;

/** A message across a pane. A long one scrolls, so the keyboard must be able to reach it. */
export function Banner({
  tone,
  role,
  children,
}: PropsWithChildren<{ tone: Tone; role?: 'alert' | 'status' }>) {
  return (
    <div className={`banner tone-${tone}`} role={role} tabIndex={0}>
      <ToneIcon tone={tone} />
      <div>{asParagraph(children)}</div>
    </div>
  );
}

/** What a pane says while it has nothing to show. */
export function EmptyState({ children }: { children: ReactNode }) {
  return <div className="empty-state">{asParagraph(children)}</div>;
}
