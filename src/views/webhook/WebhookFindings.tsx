import { useState } from 'react';
import type { WebhookInputs } from '../../inputs/webhook.ts';
import { Button } from '../../ui/Button.tsx';
import { FindingCard } from '../../ui/run/findings.tsx';
import { formatDuration } from '../../ui/text.ts';
import { useJob } from '../../ui/use-task.ts';
import type { ShownReview } from './Approaches.tsx';

export function WebhookFindings({
  review,
  notes,
  inputs,
}: {
  review: ShownReview;
  notes: string[];
  inputs: WebhookInputs;
}) {
  const [timed, setTimed] = useState<WebhookInputs>();
  const { running, output } = useJob('webhook', 'time', timed === inputs ? timed : undefined);
  const saving = output
    ? `Comparing the whole object takes ${formatDuration(output.whole)}, and only this request’s half ${formatDuration(output.half)}. These are this engine’s times in this browser.`
    : 'A webhook that compares only the half that a request may change does less work.';
  return (
    <ul className="findings">
      {review.warnings.length === 0 && (
        <FindingCard tone="ok" message="Decoding loses nothing from this object." />
      )}
      {review.warnings.map(({ id, ...warning }) => (
        <FindingCard
          key={id}
          tone={id === 'moves' || id === 'removed-today' ? 'error' : 'warning'}
          {...warning}
        />
      ))}
      {notes.map((note) => (
        <FindingCard key={note} tone="neutral" message={note} />
      ))}
      {review.origin === 'schemaless' && (
        <FindingCard
          tone="neutral"
          message="With no CRD, nothing is pruned, defaulted or validated. Paste it for the real fates."
        />
      )}
      <FindingCard tone="neutral" message={saving}>
        {!output && (
          <Button disabled={running} onClick={() => setTimed(inputs)}>
            {running ? 'Measuring…' : 'Measure the time saved'}
          </Button>
        )}
      </FindingCard>
    </ul>
  );
}
