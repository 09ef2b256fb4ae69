import { use, type ReactNode } from 'react';
import type { FindingKind, Fix, Note } from '../../engine/internal.ts';
import type { PaneLines, ShownFinding } from '../../report/types.ts';
import { Button } from '../Button.tsx';
import { LinkingContext } from '../linking.tsx';
import { Paragraph, Prose } from '../Prose.tsx';
import { Badge, ToneIcon, type Tone } from '../status.tsx';
import { Snippet } from '../transfer.tsx';
import { unsaidNotes } from './notes.ts';

export const FINDING_LABELS: Record<FindingKind, string> = {
  refused: 'Refused',
  warned: 'Warning',
  lost: 'Lost',
  'left-behind': 'Left behind',
  'not-applied': 'Not applied',
  reordered: 'Reordered',
  'never-settles': 'Never settles',
  'unsafe-in-a-race': 'Unsafe in a race',
  'restarts-pods': 'Restarts pods',
  drift: 'Drift',
  uncertain: 'Uncertain',
};

const labelOf = ({ kind, quiet }: Pick<ShownFinding, 'kind' | 'quiet'>): string =>
  quiet && kind !== 'uncertain' ? 'Only in Live' : FINDING_LABELS[kind];

interface FindingCardProps {
  tone: Tone;
  kind?: string;
  title?: string;
  message?: string;
  snippet?: string;
  dryRun?: string;
  /** Cures that were not run. */
  ways?: string[];
  outcomes?: ShownFinding['outcomes'];
  lines?: PaneLines;
  /** Buttons. */
  children?: ReactNode;
}

/** One item of a `<ul className="findings">`. */
export function FindingCard(props: FindingCardProps) {
  const { tone, kind, title, message, snippet, dryRun, ways, outcomes, lines, children } = props;
  const linking = use(LinkingContext);
  const showable = linking && lines && Object.keys(lines).length > 0;
  return (
    <li className={`finding tone-${tone}`}>
      <ToneIcon tone={tone} />
      {title && (
        <h3>
          {kind && <span className="finding-kind">{kind} </span>}
          <Prose>{title}</Prose>
        </h3>
      )}
      <Paragraph>{message}</Paragraph>
      {outcomes && (
        <ul className="outcomes">
          {outcomes.map(({ assumption, code, summary }) => (
            <li key={assumption}>
              <Prose>{assumption}</Prose>: <strong>{code}</strong>. <Prose>{summary}</Prose>
            </li>
          ))}
        </ul>
      )}
      {snippet && <Snippet text={snippet} />}
      {ways?.[0] && (
        <ul className="outcomes" aria-label="Ways out">
          {ways.map((way) => (
            <li key={way}>
              <Prose>{way}</Prose>
            </li>
          ))}
        </ul>
      )}
      {dryRun && (
        <>
          <p>Your cluster can check this very request, and stores nothing:</p>
          <Snippet text={dryRun} label="Copy the dry run" />
        </>
      )}
      {(children || showable) && (
        <div className="row">
          {children}
          {showable && (
            <Button variant="quiet" onClick={() => linking.show(lines)}>
              Show the lines
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

function FixButton({ fix, onFix }: { fix: Fix; onFix: (fix: Fix) => void }) {
  const button = (
    <Button onClick={() => onFix(fix)}>
      <Prose>{fix.label}</Prose>
    </Button>
  );
  if (!fix.cost) return button;
  return (
    <div className="row costly-fix">
      {button}
      <span className="muted small">
        <Prose>{fix.cost}</Prose>
      </span>
    </div>
  );
}

/** The engine's findings, or with none its summary. Without `onFix`, fixes are not offered. */
export function FindingList(props: {
  summary: string;
  findings: ShownFinding[];
  /** How many findings were cut off. */
  more?: number;
  /** The command that settles what was not checked. */
  dryRun?: string;
  onFix?: (fix: Fix) => void;
  /** What was filled in or left out. */
  notes?: Note[];
}) {
  const { findings, more, onFix } = props;
  const alarming = findings.some(({ severity, kind }) => severity !== 'info' || kind === 'refused');
  const isChecked = !findings.some(({ code }) => code === 'not-checked');
  const { deciding, others } = unsaidNotes(props.notes, findings);
  const cardsOf = (notes: Note[], tone: Tone) =>
    notes.map(({ message, command }) => (
      <FindingCard key={message} tone={tone} message={message} snippet={command} />
    ));
  return (
    <ul className="findings">
      {cardsOf(deciding, 'warning')}
      {!alarming && (
        <FindingCard tone={isChecked && deciding.length === 0 ? 'ok' : 'neutral'} message={props.summary} />
      )}
      {findings.map(({ kind, severity, quiet, fixes, demonstration, ...finding }, index) => {
        const offers = [...fixes, ...(demonstration ? [demonstration] : [])];
        return (
          <FindingCard
            key={index}
            tone={quiet ? 'neutral' : severity}
            kind={labelOf({ kind, quiet })}
            dryRun={finding.code === 'not-checked' ? props.dryRun : undefined}
            {...finding}
          >
            {onFix &&
              offers.length > 0 &&
              offers.map((fix) => <FixButton key={fix.label} fix={fix} onFix={onFix} />)}
          </FindingCard>
        );
      })}
      {more !== undefined && (
        <FindingCard
          tone="neutral"
          message={`And ${more.toLocaleString('en')} more, none of them worse than these.`}
        />
      )}
      {cardsOf(others, 'neutral')}
    </ul>
  );
}

/** Quiet findings are not counted: they answer a question, and raise none. */
export function FindingCount({ findings }: { findings: ShownFinding[] }) {
  const counted = findings.filter(({ quiet }) => !quiet);
  return counted[0] && <Badge tone={counted[0].severity}>{counted.length}</Badge>;
}
