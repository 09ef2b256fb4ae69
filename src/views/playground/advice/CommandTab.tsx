import { useMemo, useState } from 'react';
import type { Fix, Reading } from '../../../engine/internal.ts';
import type { CaseScreen } from '../../../report/case.ts';
import { Button } from '../../../ui/Button.tsx';
import { Checkbox } from '../../../ui/fields.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import { EmptyState } from '../../../ui/status.tsx';
import { classes } from '../../../ui/text.ts';
import { useTask } from '../../../ui/use-task.ts';
import { Proposal } from './Proposal.tsx';
import './advice.css';

const READINGS: Record<Reading, string> = {
  copy: 'Modified is read as the whole object.',
  fragment: 'Modified is read as only the fields to set. A list that has no keys is set whole.',
  change: 'It makes the change from Original to Modified, on Live.',
};

/** The one request to recommend for the change, whatever strategy is chosen above. */
export default function CommandTab({
  screen,
  onShow,
}: {
  screen: CaseScreen;
  onShow: (change: Fix['change']) => void;
}) {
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
  const { request, undo, advice } = found;
  return (
    <div className={classes('stack padded advice', late && 'stale')} aria-busy={pending}>
      <h3>
        {advice ? 'One patch for this change, whichever strategy is chosen' : 'Your own patch, as a command'}
      </h3>
      {request ? (
        <Proposal request={request}>
          {request.commands && advice && (
            <p className="muted">
              <Prose>{`${request.label} is the smallest request that does just this. ${advice.safety}`}</Prose>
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
      {advice?.leavesStatus && (
        <p className="muted">
          <Prose>
            `status` differs too. It has an endpoint of its own, and this request leaves it as it is.
          </Prose>
        </p>
      )}
      {advice &&
        (advice.otherReading || (reading && advice.reading !== 'change') ? (
          <Checkbox
            label="Remove what Modified leaves out"
            hint={READINGS[advice.reading]}
            value={(reading ?? advice.reading) === 'copy'}
            onChange={(isCopy) => setReading(isCopy ? 'copy' : 'fragment')}
          />
        ) : (
          <p className="muted small">{READINGS[advice.reading]}</p>
        ))}
      {advice && request && (
        <div className="row">
          <Button disabled={pending} onClick={() => onShow(request.change)}>
            Show it in Patch and Result
          </Button>
          <span className="muted small">Export has the command for the chosen strategy.</span>
        </div>
      )}
    </div>
  );
}
