import { useMemo } from 'react';
import type { Handover as Asked } from '../../../engine/internal.ts';
import { Button } from '../../../ui/Button.tsx';
import { Paragraph } from '../../../ui/Prose.tsx';
import { classes } from '../../../ui/text.ts';
import { useTask } from '../../../ui/use-task.ts';
import { applyFix } from '../apply-fix.ts';
import type { TabProps } from '../use-case.ts';
import { Proposal } from './Proposal.tsx';

/** The guarded command that retires a manager or folds it into another. */
export function Handover({ screen, handover, ...view }: TabProps & { handover: Asked }) {
  const asked = useMemo(() => ({ screen, handover }), [screen, handover]);
  const { output: request, pending } = useTask('advice', 'handover', asked, 'background');
  if (!request) return <p className="muted">{pending ? 'Working it out…' : 'No one request can do this.'}</p>;
  const show = () =>
    void applyFix(view, screen, request.change, 'The request is in Patch.', { detail: 'managed-fields' });
  return (
    <div className={classes('stack', pending && 'stale')} inert={pending} aria-busy={pending}>
      <Proposal request={request}>
        {request.commands && <Paragraph className="muted">{request.consequence}</Paragraph>}
      </Proposal>
      <div className="row">
        <Button onClick={show}>Show the whole result</Button>
      </div>
    </div>
  );
}
