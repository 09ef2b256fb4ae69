import { lazy, Suspense, useMemo, useState } from 'react';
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

const Owners = lazy(() => import('./advice/Owners.tsx'));
const Objects = lazy(() => import('./Objects.tsx'));

const BLANK = playground();
const ROLES: ObjectRole[] = ['original', 'modified', 'live'];

export function Playground(view: ViewProps<PlaygroundInputs>) {
  const { inputs, onChange } = view;
  const state = useCase(inputs);
  const { screen, answer, settled, release } = state;
  // A spot in the text being typed means nothing in the last answer.
  const isAnswered = settled === screen;
  const resolve = useMemo(
    () => (isAnswered ? (spot: Spot) => engine.call('lines', 'link', { screen, spot }) : undefined),
    [isAnswered, screen],
  );
  const [wantsCrd, setWantsCrd] = useState(false);
  const later = useLater();
  const examples = later?.ALL_EXAMPLES ?? EXAMPLES;
  const takePaste = usePasting(view, examples);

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
  const list = release && {
    name: 'Objects',
    pane: (
      <Suspense>
        <Objects
          release={release}
          chosen={inputs.chosen}
          stale={state.stale !== undefined}
          onChoose={(chosen) => onChange({ chosen })}
        />
      </Suspense>
    ),
  };
  const showsOwners = state.owning.output !== undefined;
  const outcome = [
    { name: 'Patch', tab: 'Result', pane: <CasePatch view={view} state={state} onPaste={takePaste} /> },
    showsOwners && {
      name: 'Owners',
      tab: 'Result',
      weight: 3,
      pane: (
        <Suspense>
          <Owners view={view} owning={state.owning} />
        </Suspense>
      ),
    },
    !showsOwners && { name: 'Result', weight: 1.15, pane: <CaseResult view={view} state={state} /> },
    !showsOwners && {
      name: 'Why',
      weight: whyWeight(state),
      pane: later ? <later.Insights {...view} state={state} /> : <div className="pane" />,
    },
  ];

  return (
    <ViewFrame
      {...view}
      examples={examples}
      example={exampleOn(inputs, examples)}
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
          aside={list}
          answer={<CaseAnswer view={view} state={state} awaited={taskOn(inputs)?.steps} />}
        />
        <ExplainBar />
      </LinkedLines>
    </ViewFrame>
  );
}
