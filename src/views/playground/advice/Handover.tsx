import { useMemo } from 'react';
import type { Fix, Handover as Asked } from '../../../engine/internal.ts';
import type { CaseScreen } from '../../../report/case.ts';
import { Button } from '../../../ui/Button.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import { classes } from '../../../ui/text.ts';
import { useTask } from '../../../ui/use-task.ts';
import { Proposal } from './Proposal.tsx';

/** The guarded command that retires a manager or folds it into another. */
export function Handover(props: {
  screen: CaseScreen;
  handover: Asked;
  onShow: (change: Fix['change']) => void;
}) {
  const { screen, handover, onShow } = props;
  const asked = useMemo(() => ({ screen, handover }), [screen, handover]);
  const { output: request, pending } = useTask('advice', 'handover', asked, 'background');
  if (!request) return <p className="muted">{pending ? 'Working it out…' : 'No one request can do this.'}</p>;
  return (
    <div className={classes('stack', pending && 'stale')} inert={pending} aria-busy={pending}>
      <Proposal request={request}>
        {request.commands && (
          <p className="muted">
            <Prose>{`${request.consequence} The server refuses it if the object has changed since you read it.`}</Prose>
          </p>
        )}
      </Proposal>
      <div className="row">
        <Button onClick={() => onShow(request.change)}>Show the whole result</Button>
      </div>
    </div>
  );
}
