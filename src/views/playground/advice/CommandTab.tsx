import { useMemo } from 'react';
import type { Reading } from '../../../engine/internal.ts';
import { Button } from '../../../ui/Button.tsx';
import { Checkbox } from '../../../ui/fields.tsx';
import { Paragraph } from '../../../ui/Prose.tsx';
import { EmptyState } from '../../../ui/status.tsx';
import { classes } from '../../../ui/text.ts';
import { useTask } from '../../../ui/use-task.ts';
import { applyFix } from '../apply-fix.ts';
import type { TabProps } from '../use-case.ts';
import { Proposal } from './Proposal.tsx';
import './advice.css';

const READINGS: Record<Reading, string> = {
  copy: 'Modified is read as the whole object.',
  fragment: 'Modified is read as only the fields to set. A list that has no keys is set whole.',
  change: 'It makes the change from Original to Modified, on Live.',
};

/** The one request to recommend for the change, whatever strategy is chosen above. */
export default function CommandTab({ screen, ...view }: TabProps) {
  const reading = view.inputs.reading ?? undefined;
  const asked = useMemo(() => ({ screen, reading }), [screen, reading]);
  const { output: found, pending, late } = useTask('advice', 'recommend', asked, 'background');
  if (!found)
    return (
      <EmptyState>
        {pending
          ? 'Working it out…'
          : 'Paste an object into Live, and into Modified an edited copy or a fragment such as `spec: {replicas: 2}`. This gives the one command that does just that.'}
      </EmptyState>
    );
  const { request, undo, advice } = found;
  return (
    <div className={classes('stack padded advice', late && 'stale')} aria-busy={pending}>
      <h3>
        {advice ? 'One patch for this change, whichever strategy is chosen' : 'Your own patch, as a command'}
      </h3>
      {advice?.ignored.map((message) => (
        <Paragraph key={message}>{message}</Paragraph>
      ))}
      {request ? (
        <Proposal request={request}>
          {request.commands && advice && (
            <Paragraph className="muted">{`${request.label} is the smallest request that does just this. ${advice.safety}`}</Paragraph>
          )}
        </Proposal>
      ) : (
        <Paragraph>
          {advice?.ignored.length
            ? 'There is no command, as the server would store none of this change.'
            : advice?.reading === 'fragment'
              ? 'There is nothing to send: Live has all that Modified sets. To remove a field, set it to `null`. To remove one item, paste a copy of Live without it.'
              : 'There is nothing to send: the object is as you want it already.'}
        </Paragraph>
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
        <Paragraph className="muted">
          `status` differs too. It has an endpoint of its own, and this request leaves it as it is.
        </Paragraph>
      )}
      {advice &&
        (advice.otherReading || (reading && advice.reading !== 'change') ? (
          <Checkbox
            label="Remove what Modified leaves out"
            hint={READINGS[advice.reading]}
            value={(reading ?? advice.reading) === 'copy'}
            onChange={(isCopy) => view.onChange({ reading: isCopy ? 'copy' : 'fragment' })}
          />
        ) : (
          <p className="muted small">{READINGS[advice.reading]}</p>
        ))}
      {advice && request && (
        <div className="row">
          <Button
            disabled={pending}
            onClick={() => void applyFix(view, screen, request.change, 'The request is in Patch.')}
          >
            Show it in Patch and Result
          </Button>
          <span className="muted small">Export has the command for the chosen strategy.</span>
        </div>
      )}
    </div>
  );
}
