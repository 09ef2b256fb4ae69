import type { Note } from '../../engine/internal.ts';
import type { ShownFinding } from '../../report/types.ts';
import { Prose } from '../Prose.tsx';
import { Badge } from '../status.tsx';
import { FINDING_LABELS } from './findings.tsx';
import { unsaidNotes } from './notes.ts';

interface WorstFindingProps {
  findings: ShownFinding[];
  notes?: Note[];
  onOpen: () => void;
}

/** The first of the findings, for the Answer line, or short of an error a note on which they turn. It leads to the rest. */
export function WorstFinding({ findings, notes, onOpen }: WorstFindingProps) {
  const doubts = unsaidNotes(notes, findings).deciding.map(
    ({ message }) => ({ kind: 'uncertain', severity: 'warning', title: message }) as const,
  );
  const counted = findings.filter(({ quiet }) => !quiet);
  const [worst, ...rest] =
    counted[0]?.severity === 'error' ? [...counted, ...doubts] : [...doubts, ...counted];
  return worst && <FindingLink finding={worst} more={rest.length} onOpen={onOpen} />;
}

interface FindingLinkProps {
  finding: Pick<ShownFinding, 'kind' | 'severity' | 'title'>;
  more?: number;
  onOpen: () => void;
}

export function FindingLink({ finding, more = 0, onOpen }: FindingLinkProps) {
  return (
    <button type="button" className={`answer-finding tone-${finding.severity}`} onClick={onOpen}>
      <span className="answer-words">
        <strong className="finding-kind">{FINDING_LABELS[finding.kind]} </strong>
        <Prose>{finding.title}</Prose>
      </span>
      {more > 0 && <Badge>{more} more</Badge>}
    </button>
  );
}
