import type { StepInputs, TimelineInputs } from '../../inputs/timeline.ts';
import { unlessEdited } from '../../state/editing.ts';
import { Button } from '../../ui/Button.tsx';
import { Pane } from '../../ui/Pane.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { changeWithUndo } from '../../ui/ViewFrame.tsx';
import { engine } from '../../worker/client.ts';

/** A step from a log, which cannot be edited until it is made the user's own. */
export function ObservedStep({ step, ...view }: ViewProps<TimelineInputs> & { step: StepInputs }) {
  const { inputs } = view;
  const { manager, body, action, observed } = step;
  const makeOwn = async (last: number) => {
    const change = await unlessEdited(engine.call('timeline', 'makeOwn', { inputs, last }));
    if (change)
      changeWithUndo(
        view,
        change,
        'Its result is now worked out. Check its action, which a log may not show.',
      );
  };
  return (
    <Pane name="Step" hint="as the log shows it">
      <div className="stack scroll padded">
        <p>
          {manager ? <code>{manager}</code> : 'A writer that the log does not name'} sent this
          {observed?.time && ` at ${observed.time.replace(/T([\d:]+).*Z$/, ' $1 UTC')}`}.
        </p>
        <p className="muted">
          To try a cure, make it your own
          {body === '' && action !== 'delete'
            ? ': it becomes a request with the same effect.'
            : ' and edit it.'}{' '}
          A later step that is still observed stores what the log shows.
        </p>
        <div className="row">
          <Button onClick={() => void makeOwn(inputs.at)}>Make it my own</Button>
          {inputs.steps.slice(inputs.at).some((later) => later.observed) && (
            <Button onClick={() => void makeOwn(inputs.steps.length)}>With all later steps</Button>
          )}
        </div>
      </div>
    </Pane>
  );
}
