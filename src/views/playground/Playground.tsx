import { lazy, Suspense, useMemo, useState } from 'react';
import { ABOUT, type ObjectRole } from '../../engine/internal.ts';
import { playground, type PlaygroundInputs } from '../../inputs/playground.ts';
import type { Spot } from '../../report/types.ts';
import type { Paste } from '../../ui/editor/props.ts';
import { ExplainBar, LinkedLines } from '../../ui/linking.tsx';
import { ClusterPane } from '../../ui/run/ClusterPane.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { Workspace } from '../../ui/Workspace.tsx';
import { engine } from '../../worker/client.ts';
import { CaseAnswer } from './CaseAnswer.tsx';
import { Controls } from './Controls.tsx';
import { exampleOn, EXAMPLES } from './examples.ts';
import { choosing, keptChoice, withExpiries } from './expiring.ts';
import { useLater } from './later.ts';
import { OBJECT_PANES } from './object-panes.ts';
import { ObjectPane } from './ObjectPane.tsx';
import type { Filter } from './Objects.tsx';
import { CasePatch, CaseResult } from './OutcomePanes.tsx';
import { usePasting } from './pasting.ts';
import { hasLongInputs, isBlank, objectWeight, whyWeight } from './room.ts';
import { taskOn } from './tasks.ts';
import { useCase } from './use-case.ts';
import { useEvidence } from './use-evidence.ts';
import { useFolding } from './use-folding.ts';
import { Welcome } from './Welcome.tsx';

const Owners = lazy(() => import('./advice/Owners.tsx'));
const Objects = lazy(() => import('./Objects.tsx'));
const LogObjects = lazy(() => import('../../ui/LogObjects.tsx'));
const EvidencePane = lazy(() => import('./EvidencePane.tsx'));

const BLANK = playground();
const ROLES: ObjectRole[] = ['original', 'modified', 'live'];

export function Playground({ inputs, onChange: overlay }: ViewProps<PlaygroundInputs>) {
  const state = useCase(inputs);
  const { screen, answer, settled, release } = state;
  const onChange = (change: Partial<PlaygroundInputs>) =>
    overlay({ ...keptChoice(inputs, change, release), ...withExpiries(inputs, change) });
  const view = { inputs, onChange };
  // A spot in the text being typed means nothing in the last answer.
  const isAnswered = settled === screen;
  const resolve = useMemo(
    () => (isAnswered ? (spot: Spot) => engine.call('lines', 'link', { screen, spot }) : undefined),
    [isAnswered, screen],
  );
  const [wantsCluster, setWantsCluster] = useState(false);
  const [isWide, setWide] = useState(false);
  const later = useLater();
  const examples = later?.ALL_EXAMPLES ?? EXAMPLES;
  const takePaste = usePasting(view, examples);
  const hasEvidence = inputs.task === 'refused' || inputs.evidence !== '';
  const folding = useFolding({
    canFold: release !== undefined && state.stale !== 'error',
    isReady: hasLongInputs(inputs) && !hasEvidence && !(wantsCluster && inputs.crd === ''),
  });
  const takeObjects = (role: ObjectRole, paste: Paste) => {
    if (paste.pasted.length >= paste.text.trim().length) folding.endEditing();
    takePaste(role, paste);
  };
  // Kept here, since a phone shows the list only while its tab is open.
  const [filter, setFilter] = useState<Filter>();

  const objects = ROLES.map((role) => ({
    name: OBJECT_PANES[role].name,
    weight: objectWeight(role, inputs),
    pane: (
      <ObjectPane of={role} view={view} state={state} isFolded={folding.isFolded} onPaste={takeObjects} />
    ),
  }));
  const editCrd = (crd: string) => {
    setWantsCluster(true);
    onChange({ crd });
  };
  const crd = (wantsCluster || inputs.crd !== '') && {
    name: 'Cluster',
    isWanted: wantsCluster,
    pane: (
      <ClusterPane
        value={inputs.crd}
        problem={answer?.problems.crd}
        namespaces={state.coverage?.namespaces}
        onChange={editCrd}
      />
    ),
  };
  const list = release && {
    name: 'Objects',
    pane: (
      <Suspense>
        <Objects
          release={release}
          chosen={inputs.chosen}
          stale={state.stale !== undefined}
          folding={folding}
          filter={filter}
          onFilter={setFilter}
          onChoose={(key) => onChange(choosing(inputs, release, key))}
        />
      </Suspense>
    ),
  };
  const showsOwners = state.owning.output !== undefined;
  const outcome = [
    {
      name: 'Patch',
      tab: 'Result',
      isFirst: showsOwners || inputs.patch !== null,
      pane: <CasePatch view={view} state={state} onPaste={takePaste} />,
    },
    showsOwners && {
      name: 'Owners',
      tab: 'Result',
      weight: 3,
      pane: (
        <Suspense>
          <Owners {...view} owning={state.owning} />
        </Suspense>
      ),
    },
    !showsOwners && {
      name: 'Result',
      weight: 1.15,
      pane: <CaseResult view={view} state={state} />,
    },
    !showsOwners && {
      name: 'Why',
      isEnlarged: isWide,
      weight: release ? 1.15 : whyWeight(state),
      pane: later ? (
        <later.Insights {...view} state={state} isWide={isWide} onWide={setWide} />
      ) : (
        <div className="pane" />
      ),
    },
  ];
  const evidence = useEvidence(inputs, state);
  const ofEvidence = (part: 'box' | 'findings' | 'answer') => (
    <Suspense fallback={part !== 'answer' && <div className="pane" />}>
      <EvidencePane part={part} view={view} evidence={evidence} />
    </Suspense>
  );
  const isWhyShown = !showsOwners && !evidence.leads && !isBlank(inputs);
  // It would come back over the pane that is being typed into.
  if (isWide && !isWhyShown) setWide(false);
  const box = hasEvidence && {
    name: 'Evidence',
    pane: ofEvidence('box'),
  };
  const rows =
    box && isBlank(inputs)
      ? [[box]]
      : [
          [box, ...objects, crd].map((slot) => slot && { ...slot, handlers: folding.onEditors }),
          evidence.leads ? [{ name: 'Findings', tab: 'Result', pane: ofEvidence('findings') }] : outcome,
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
        <>
          <Controls
            view={view}
            screen={screen}
            answer={answer}
            wantsCluster={wantsCluster}
            onWantsCluster={setWantsCluster}
          />
          {later && (
            <Suspense>
              <LogObjects />
            </Suspense>
          )}
        </>
      }
    >
      <LinkedLines resolve={resolve}>
        <Workspace
          firstTab={isBlank(inputs) ? objects.find(({ weight }) => weight === 1)?.name : 'Result'}
          rows={rows}
          aside={list}
          isFolded={folding.isFolded}
          answer={
            evidence.leads ? (
              ofEvidence('answer')
            ) : (
              <CaseAnswer view={view} state={state} awaited={taskOn(inputs)?.steps} />
            )
          }
        />
        <ExplainBar />
      </LinkedLines>
    </ViewFrame>
  );
}
