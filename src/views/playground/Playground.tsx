import { Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { ABOUT, type ObjectRole } from '../../engine/internal.ts';
import { playground, type PlaygroundInputs } from '../../inputs/playground.ts';
import { Button } from '../../ui/Button.tsx';
import { deferred } from '../../ui/deferred.ts';
import { schemaAssistance } from '../../ui/editor/assistance.ts';
import { InputPane } from '../../ui/InputPane.tsx';
import { ExplainBar, LinkedLines } from '../../ui/linking.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { CrdPane } from '../../ui/run/CrdPane.tsx';
import { OwnerLegend } from '../../ui/run/legends.tsx';
import { PatchPane } from '../../ui/run/PatchPane.tsx';
import { ResultPane } from '../../ui/run/ResultPane.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { useLastGood, useTask } from '../../ui/use-task.ts';
import { changeWithUndo, ViewFrame } from '../../ui/ViewFrame.tsx';
import { Workspace } from '../../ui/Workspace.tsx';
import { engine } from '../../worker/client.ts';
import type { Spot } from '../../report/types.ts';
import { Controls } from './Controls.tsx';
import { exampleOn, EXAMPLES } from './examples.ts';
import { KindPicker } from './KindPicker.tsx';
import { OBJECT_PANES } from './object-panes.ts';
import { usePasting } from './pasting.ts';
import { useReformat } from './use-reformat.ts';

const useInsights = deferred(() => import('./Insights.tsx'));

const BLANK = playground();

export function Playground(view: ViewProps<PlaygroundInputs>) {
  const { inputs, onChange } = view;
  const { original, modified, live, crd, patch, picks, strategy, options, format, detail } = inputs;
  const screen = useMemo(
    () => ({ original, modified, live, crd, patch, picks, strategy, options, format, detail }),
    [original, modified, live, crd, patch, picks, strategy, options, format, detail],
  );
  const { output: answer, answered, late } = useTask('playground', 'compute', screen);
  const hasProblem = Object.values(answer?.problems ?? {}).some(Boolean);
  const lastGood = useLastGood(answer?.run);
  const run = hasProblem ? lastGood : answer?.run;
  const stale = hasProblem ? 'error' : late ? 'late' : undefined;
  const settled = answer?.run && answered;
  const owners = useTask('findings', 'liveOwners', live === '' ? undefined : settled, 'background').output;
  const resolve = useMemo(
    () => settled && ((spot: Spot) => engine.call('lines', 'link', { screen: settled, spot })),
    [settled],
  );
  const [wantsCrd, setWantsCrd] = useState(false);
  const takePaste = usePasting(view);
  const reformat = useReformat(view);
  const later = useInsights();
  const showsCrd = wantsCrd || crd !== '';
  const assistance = schemaAssistance(crd, answer?.type ?? options.kind);

  const objectPane = (role: ObjectRole) => {
    const owned = role === 'live' && live !== '' ? owners : undefined;
    const pane = (
      <InputPane
        {...OBJECT_PANES[role]}
        {...assistance}
        value={inputs[role]}
        problem={answer?.problems[role]}
        onChange={(text) => onChange({ [role]: text })}
        onPaste={(paste) => takePaste(role, paste)}
        documents={
          answer && {
            ...answer.documents[role],
            onPick: (index) => onChange({ picks: { ...picks, [role]: index } }),
          }
        }
        managers={role === 'live' ? (owned?.managers ?? []) : undefined}
        marks={owned?.marks}
        footer={owned && <OwnerLegend {...owned} />}
      />
    );
    return { name: OBJECT_PANES[role].name, pane };
  };

  const patchPane = (
    <PatchPane
      patch={run?.patch}
      value={patch ?? run?.patch?.text ?? ''}
      generated={patch === null}
      stale={stale !== undefined && patch === null}
      problem={answer?.problems.patch}
      format={format}
      onFormat={(chosen) => void reformat(chosen)}
      onChange={(text) => onChange({ patch: text })}
      onPaste={(paste) => takePaste('patch', paste)}
      placeholder="The patch appears here. Or type your own, and it is applied to Live."
    >
      {patch !== null && (
        <div className="pane-footer">
          <span className="spacer">This is your own patch.</span>
          <Button
            variant="quiet"
            icon={Undo2}
            onClick={() => changeWithUndo(view, { patch: null }, 'The generated patch is back.')}
          >
            Back to the generated patch
          </Button>
        </div>
      )}
    </PatchPane>
  );
  const empty = (
    <>
      <p>
        <Prose>
          {answer?.obstacle?.message ??
            (hasProblem ? 'The result appears once the error is put right.' : 'Working it out…')}
        </Prose>
      </p>
      {answer?.obstacle?.needsKind && <KindPicker {...view} />}
    </>
  );
  const resultPane = (
    <ResultPane
      run={run}
      stale={stale}
      format={format}
      detail={detail}
      onDetail={(chosen) => onChange({ detail: chosen })}
      empty={empty}
    />
  );
  const insights = !later ? (
    <div className="pane" />
  ) : (
    <later.Insights {...view} screen={settled} notes={answer?.notes ?? []} stale={stale !== undefined} />
  );

  return (
    <ViewFrame
      {...view}
      examples={EXAMPLES}
      example={exampleOn(inputs)}
      blank={BLANK}
      caption={ABOUT[strategy].caption}
      controls={
        <Controls view={view} screen={screen} answer={answer} wantsCrd={wantsCrd} onWantsCrd={setWantsCrd} />
      }
    >
      <LinkedLines resolve={resolve}>
        <Workspace
          firstTab={original + modified + live === '' ? 'Original' : 'Result'}
          rows={[
            [
              objectPane('original'),
              objectPane('modified'),
              objectPane('live'),
              showsCrd && {
                name: 'CRD',
                pane: (
                  <CrdPane
                    value={crd}
                    problem={answer?.problems.crd}
                    onChange={(text) => {
                      setWantsCrd(true);
                      onChange({ crd: text });
                    }}
                  />
                ),
              },
            ],
            [
              { name: 'Patch', tab: 'Result', pane: patchPane },
              { name: 'Result', pane: resultPane },
              { name: 'Why', pane: insights },
            ],
          ]}
        />
        <ExplainBar />
      </LinkedLines>
    </ViewFrame>
  );
}
