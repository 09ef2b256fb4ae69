import { use, type ReactNode } from 'react';
import type { FindingKind, Fix, Note } from '../../engine/internal.ts';
import type { PaneLines, ShownFinding } from '../../report/types.ts';
import { Button } from '../Button.tsx';
import { LinkingContext } from '../linking.tsx';
import { Prose } from '../Prose.tsx';
import { Badge, ToneIcon, type Tone } from '../status.tsx';
import { Snippet } from '../transfer.tsx';

export const FINDING_LABELS: Record<FindingKind, string> = {
  refused: 'Refused',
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

interface FindingCardProps {
  tone: Tone;
  kind?: string;
  title?: string;
  message?: string;
  snippet?: string;
  lines?: PaneLines;
  /** Buttons. */
  children?: ReactNode;
}

/** One item of a `<ul className="findings">`. */
export function FindingCard({ tone, kind, title, message, snippet, lines, children }: FindingCardProps) {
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
      {message && (
        <p>
          <Prose>{message}</Prose>
        </p>
      )}
      {snippet && <Snippet text={snippet} />}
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

/** The engine's findings, or with none its summary. Without `onFix`, fixes are not offered. */
export function FindingList(props: {
  summary: string;
  findings: ShownFinding[];
  onFix?: (fix: Fix) => void;
  /** What was filled in. The decisive ones are findings already. */
  notes?: Note[];
}) {
  const { findings, onFix } = props;
  const alarming = findings.some(({ severity, kind }) => severity !== 'info' || kind === 'refused');
  return (
    <ul className="findings">
      {!alarming && <FindingCard tone="ok" message={props.summary} />}
      {findings.map(({ kind, severity, fixes, demonstration, ...finding }, index) => {
        const offers = onFix ? [...fixes, ...(demonstration ? [demonstration] : [])] : [];
        return (
          <FindingCard key={index} tone={severity} kind={FINDING_LABELS[kind]} {...finding}>
            {offers.length > 0 &&
              offers.map((fix) => (
                <Button key={fix.label} onClick={() => onFix?.(fix)}>
                  <Prose>{fix.label}</Prose>
                </Button>
              ))}
          </FindingCard>
        );
      })}
      {props.notes?.map(
        ({ message, command, decisive }) =>
          !decisive && <FindingCard key={message} tone="neutral" message={message} snippet={command} />,
      )}
    </ul>
  );
}

export function FindingCount({ findings }: { findings: ShownFinding[] }) {
  return findings[0] && <Badge tone={findings[0].severity}>{findings.length}</Badge>;
}
