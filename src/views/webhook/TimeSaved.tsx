import { useState } from 'react';
import type { WebhookInputs } from '../../inputs/webhook.ts';
import { Button } from '../../ui/Button.tsx';
import { formatDuration } from '../../ui/text.ts';
import { useJob } from '../../ui/use-task.ts';

export function TimeSaved({ inputs }: { inputs: WebhookInputs }) {
  const [timed, setTimed] = useState<WebhookInputs>();
  const { running, output } = useJob('webhook', 'time', timed === inputs ? timed : undefined);
  return (
    <div className="row time-saved small" role="status">
      <p className="muted">
        {output
          ? `Comparing the whole object takes ${formatDuration(output.whole)}, and only this request’s half ${formatDuration(output.half)}. These are this engine’s times in this browser.`
          : '“Only spec, or only status” compares less.'}
      </p>
      {!output && (
        <Button disabled={running} onClick={() => setTimed(inputs)}>
          {running ? 'Measuring…' : 'Measure the time saved'}
        </Button>
      )}
    </div>
  );
}
