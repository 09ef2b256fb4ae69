import { useMemo, useState } from 'react';
import type { Reading } from '../../../engine/internal.ts';
import type { CaseScreen } from '../../../report/case.ts';
import { Checkbox } from '../../../ui/fields.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import { EmptyState } from '../../../ui/status.tsx';
import { classes } from '../../../ui/text.ts';
import { useTask } from '../../../ui/use-task.ts';
import { Proposal } from './Proposal.tsx';
import './advice.css';

const READINGS: Record<Reading, string> = {
  copy: 'Modified is read as the whole object.',
  fragment: 'Modified is read as only the fields to set.',
  change: 'It makes the change from Original to Modified, on Live.',
};

/** The one request to recommend for the change, whatever strategy is chosen above. */
export default function CommandTab({ screen }: { screen: CaseScreen }) {
  const [reading, setReading] = useState<Reading>();
  const asked = useMemo(() => ({ screen, reading }), [screen, reading]);
  const { output: found, pending, late } = useTask('advice', 'recommend', asked, 'background');
  if (!found)
    return (
      <EmptyState>
        <p>
          <Prose>
            {pending
              ? 'Working it out…'
              : 'Paste an object into Live, and into Modified an edited copy or a fragment such as `spec: {replicas: 2}`. This gives the one command that does just that.'}
          </Prose>
        </p>
      </EmptyState>
    );
  const { request, undo, otherReading, leavesStatus } = found;
  return (
    <div className={classes('stack padded advice', late && 'stale')} aria-busy={pending}>
      {request ? (
        <Proposal request={request}>
          {request.commands && (
            <p className="muted">
              <Prose>{`${request.label} is the smallest request that does just this. ${request.safety}`}</Prose>
            </p>
          )}
        </Proposal>
      ) : (
        <p>There is nothing to send: the object is as you want it already.</p>
      )}
      {undo && (
        <details>
          <summary>{undo.commands ? 'Undo it afterwards' : 'It cannot be undone'}</summary>
          <div className="stack">
            <Proposal request={undo} />
          </div>
        </details>
      )}
      {leavesStatus && (
        <p className="muted">
          <Prose>
            `status` differs too. It has an endpoint of its own, and this request leaves it as it is.
          </Prose>
        </p>
      )}
      {otherReading || (reading && found.reading !== 'change') ? (
        <Checkbox
          label="Remove what Modified leaves out"
          hint={READINGS[found.reading]}
          value={found.reading === 'copy'}
          onChange={(isCopy) => setReading(isCopy ? 'copy' : 'fragment')}
        />
      ) : (
        <p className="muted small">{READINGS[found.reading]}</p>
      )}
    </div>
  );
}
