import { Undo2 } from 'lucide-react';
import { ABOUT } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { Button } from '../../ui/Button.tsx';
import type { Paste } from '../../ui/editor/props.ts';
import { Paragraph } from '../../ui/Prose.tsx';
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
  const { answer, run, stale, release } = props.state;
  const { format, strategy, patchTarget } = view.inputs;
  // An overlay's patches are written in Modified.
  const { overlay } = ABOUT[strategy];
  const patched = release?.objects.find(({ key }) => key === patchTarget?.key);
  const another = view.inputs.patch !== null && patched?.key !== release?.chosen ? patched : undefined;
  const patch = overlay || another ? null : view.inputs.patch;
  const type = (text: string) =>
    view.onChange({
      patch: text,
      ...(release && {
        chosen: release.chosen,
        patchTarget: { ...(patch !== null && patchTarget), key: release.chosen },
      }),
    });
  const reformat = useReformat(view);
  const dropOwnPatch = () => changeWithUndo(view, { patch: null }, 'The generated patch is back.');
  return (
    <PatchPane
      patch={run?.patch}
      value={patch ?? run?.patch?.text ?? ''}
      generated={patch === null}
      stale={stale !== undefined && patch === null}
      problem={answer?.problems.patch}
      format={format}
      onFormat={(chosen) => void reformat(chosen)}
      onChange={overlay ? undefined : type}
      onPaste={(paste) => onPaste('patch', paste)}
      placeholder={
        overlay
          ? 'The last patch that reaches this resource appears here.'
          : (taskOn(view.inputs)?.asks.patch ??
            'The patch appears here. Or type your own, and it is applied to Live.')
      }
    >
      {another && (
        <div className="pane-footer">
          <span className="spacer">Your own patch is for another object.</span>
          <Button variant="quiet" onClick={() => view.onChange({ chosen: another.key })}>
            Show {another.name}
          </Button>
        </div>
      )}
      {patch !== null && (
        <div className="pane-footer">
          <span className="spacer">
            This is your own patch
            {patchTarget?.sentAs && `, sent as ${ABOUT[patchTarget.sentAs.strategy].label}`}.
          </span>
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
      <Paragraph>{obstacle?.message ?? otherwise}</Paragraph>
      {obstacle?.needsKind && <KindPicker {...view} />}
    </>
  );
  return <ResultPane {...view} run={run} stale={stale} depends={depends} empty={empty} />;
}
