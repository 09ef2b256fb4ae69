import { useMemo, useState } from 'react';
import { ABOUT, type ObjectRole } from '../../engine/internal.ts';
import { playground, type PlaygroundInputs } from '../../inputs/playground.ts';
import type { Spot } from '../../report/types.ts';
import { ExplainBar, LinkedLines } from '../../ui/linking.tsx';
import { CrdPane } from '../../ui/run/CrdPane.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { Workspace } from '../../ui/Workspace.tsx';
import { engine } from '../../worker/client.ts';
import { CaseAnswer } from './CaseAnswer.tsx';
import { Controls } from './Controls.tsx';
import { exampleOn, EXAMPLES } from './examples.ts';
import { useLater } from './later.ts';
import { OBJECT_PANES } from './object-panes.ts';
import { ObjectPane } from './ObjectPane.tsx';
import { CasePatch, CaseResult } from './OutcomePanes.tsx';
import { usePasting } from './pasting.ts';
import { isBlank, objectWeight, whyWeight } from './room.ts';
import { taskOn } from './tasks.ts';
import { useCase } from './use-case.ts';
import { Welcome } from './Welcome.tsx';

const BLANK = playground();
const ROLES: ObjectRole[] = ['original', 'modified', 'live'];

export function Playground(view: ViewProps<PlaygroundInputs>) {
  const { inputs, onChange } = view;
  const state = useCase(inputs);
  const { screen, answer, settled } = state;
  const resolve = useMemo(
    () => settled && ((spot: Spot) => engine.call('lines', 'link', { screen: settled, spot })),
    [settled],
  );
  const [wantsCrd, setWantsCrd] = useState(false);
  const takePaste = usePasting(view);
  const later = useLater();

  const objects = ROLES.map((role) => ({
    name: OBJECT_PANES[role].name,
    weight: objectWeight(role, inputs),
    pane: <ObjectPane of={role} view={view} state={state} onPaste={takePaste} />,
  }));
  const editCrd = (crd: string) => {
    setWantsCrd(true);
    onChange({ crd });
  };
  const crd = (wantsCrd || inputs.crd !== '') && {
    name: 'CRD',
    pane: <CrdPane value={inputs.crd} problem={answer?.problems.crd} onChange={editCrd} />,
  };
  const outcome = [
    { name: 'Patch', tab: 'Result', pane: <CasePatch view={view} state={state} onPaste={takePaste} /> },
    { name: 'Result', weight: 1.15, pane: <CaseResult view={view} state={state} /> },
    {
      name: 'Why',
      weight: whyWeight(state),
      pane: later ? <later.Insights {...view} state={state} /> : <div className="pane" />,
    },
  ];

  return (
    <ViewFrame
      {...view}
      examples={EXAMPLES}
      example={exampleOn(inputs)}
      blank={BLANK}
      welcome={<Welcome {...view} />}
      caption={ABOUT[inputs.strategy].caption}
      controls={
        <Controls view={view} screen={screen} answer={answer} wantsCrd={wantsCrd} onWantsCrd={setWantsCrd} />
      }
    >
      <LinkedLines resolve={resolve}>
        <Workspace
          firstTab={isBlank(inputs) ? objects.find(({ weight }) => weight === 1)?.name : 'Result'}
          rows={[[...objects, crd], outcome]}
          answer={<CaseAnswer view={view} state={state} awaited={taskOn(inputs)?.steps} />}
        />
        <ExplainBar />
      </LinkedLines>
    </ViewFrame>
  );
}
