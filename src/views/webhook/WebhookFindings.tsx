import { FindingCard } from '../../ui/run/findings.tsx';
import type { ShownReview } from './Approaches.tsx';

export function WebhookFindings({ review, hasCrd }: { review: ShownReview; hasCrd: boolean }) {
  const { warnings, notes, isWhole, origin, kind } = review;
  const noCrd = hasCrd
    ? `The Cluster pane does not define this \`${kind}\`, so nothing is pruned, defaulted or validated.`
    : 'With no CRD, nothing is pruned, defaulted or validated. Paste it for the real fates.';
  return (
    <ul className="findings">
      {warnings.length === 0 && isWhole && (
        <FindingCard tone="ok" message="Decoding loses nothing from this object." />
      )}
      {warnings.map(({ id, ...warning }) => (
        <FindingCard
          key={id + warning.message}
          tone={id === 'refused' || id === 'moves' || id === 'removed-today' ? 'error' : 'warning'}
          {...warning}
        />
      ))}
      {notes.map((note) => (
        <FindingCard key={note} tone="neutral" message={note} />
      ))}
      {origin === 'schemaless' && <FindingCard tone={hasCrd ? 'warning' : 'neutral'} message={noCrd} />}
    </ul>
  );
}
