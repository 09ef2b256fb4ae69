import { Undo2 } from 'lucide-react';
import { ABOUT } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { Button } from '../../ui/Button.tsx';
import type { Paste } from '../../ui/editor/props.ts';
import { Prose } from '../../ui/Prose.tsx';
import { PatchPane } from '../../ui/run/PatchPane.tsx';
import { ResultPane } from '../../ui/run/ResultPane.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { changeWithUndo } from '../../ui/ViewFrame.tsx';
import { KindPicker } from './KindPicker.tsx';
import { isBlank } from './room.ts';
import { taskOn } from './tasks.ts';
import type { CaseState } from './use-case.ts';
import { useReformat } from './use-reformat.ts';

interface OutcomeProps {
  view: ViewProps<PlaygroundInputs>;
  state: CaseState;
}

export function CasePatch(props: OutcomeProps & { onPaste: (pane: 'patch', paste: Paste) => void }) {
  const { view, onPaste } = props;
  const { answer, run, stale } = props.state;
  const { format, strategy } = view.inputs;
  // An overlay's patches are written in Modified.
  const { overlay } = ABOUT[strategy];
  const patch = overlay ? null : view.inputs.patch;
  const reformat = useReformat(view);
  // A pasted command's target goes with its patch.
  const dropOwnPatch = () =>
    changeWithUndo(
      view,
      { patch: null, options: { ...view.inputs.options, command: undefined } },
      'The generated patch is back.',
    );
  return (
    <PatchPane
      patch={run?.patch}
      value={patch ?? run?.patch?.text ?? ''}
      generated={patch === null}
      stale={stale !== undefined && patch === null}
      problem={answer?.problems.patch}
      format={format}
      onFormat={(chosen) => void reformat(chosen)}
      onChange={overlay ? undefined : (text) => view.onChange({ patch: text })}
      onPaste={(paste) => onPaste('patch', paste)}
      placeholder={
        overlay
          ? 'The last patch that reaches this resource appears here.'
          : (taskOn(view.inputs)?.asks.patch ??
            'The patch appears here. Or type your own, and it is applied to Live.')
      }
    >
      {patch !== null && (
        <div className="pane-footer">
          <span className="spacer">This is your own patch.</span>
          <Button variant="quiet" icon={Undo2} onClick={dropOwnPatch}>
            Back to the generated patch
          </Button>
        </div>
      )}
    </PatchPane>
  );
}

export function CaseResult({ view, state: { answer, run, stale, depends } }: OutcomeProps) {
  const obstacle = isBlank(view.inputs) ? undefined : answer?.obstacle;
  const otherwise =
    stale === 'error'
      ? 'The result appears once the error is put right.'
      : 'What the cluster will store appears here, with each change marked.';
  const empty = (
    <>
      <p>
        <Prose>{obstacle?.message ?? otherwise}</Prose>
      </p>
      {obstacle?.needsKind && <KindPicker {...view} />}
    </>
  );
  return (
    <ResultPane
      run={run}
      stale={stale}
      depends={depends}
      format={view.inputs.format}
      detail={view.inputs.detail}
      onDetail={(detail) => view.onChange({ detail })}
      empty={empty}
    />
  );
}
