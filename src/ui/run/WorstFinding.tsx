import type { ShownFinding } from '../../report/types.ts';
import { Prose } from '../Prose.tsx';
import { Badge } from '../status.tsx';
import { FINDING_LABELS } from './findings.tsx';

/** The first of the findings, for the Answer line. It leads to the rest. */
export function WorstFinding({ findings, onOpen }: { findings: ShownFinding[]; onOpen: () => void }) {
  const [worst] = findings;
  if (!worst) return null;
  return (
    <button type="button" className={`answer-finding tone-${worst.severity}`} onClick={onOpen}>
      <span className="answer-words">
        <strong className="finding-kind">{FINDING_LABELS[worst.kind]} </strong>
        <Prose>{worst.title}</Prose>
      </span>
      {findings.length > 1 && <Badge>{findings.length - 1} more</Badge>}
    </button>
  );
}
