import { FileCode2, GitCommitHorizontal, Undo2 } from 'lucide-react';
import { lazy, use, useMemo, useState } from 'react';
import { STRATEGY_NAMES, type ObjectRole } from '../../engine/index.ts';
import { playground, STRATEGY_IDS, type PlaygroundInputs } from '../../inputs/playground.ts';
import { openScene } from '../../state/store.ts';
import { Button } from '../../ui/Button.tsx';
import { schemaAssistance } from '../../ui/editor/assistance.ts';
import { Segmented } from '../../ui/fields.tsx';
import { InputPane } from '../../ui/InputPane.tsx';
import { ExplainBar, LinkedLines } from '../../ui/linking.tsx';
import { opening, Popover } from '../../ui/Popover.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { CrdPane } from '../../ui/run/CrdPane.tsx';
import { OwnerLegend } from '../../ui/run/legends.tsx';
import { PatchPane } from '../../ui/run/PatchPane.tsx';
import { ResultPane } from '../../ui/run/ResultPane.tsx';
import { StageContext, type ViewProps } from '../../ui/stage.ts';
import { useLastGood, useTask } from '../../ui/use-task.ts';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { Workspace } from '../../ui/Workspace.tsx';
import { engine } from '../../worker/client.ts';
import type { Spot } from '../../worker/present/types.ts';
import { exampleOn, EXAMPLES } from './examples.ts';
import { deferred } from '../../ui/deferred.ts';
import { KindPicker } from './KindPicker.tsx';
import { takePaste } from './pasting.ts';
import { STRATEGY_CAPTIONS } from './strategies.ts';

const OptionsPanel = lazy(() => import('./OptionsPanel.tsx'));

const useInsights = deferred(() => import('./Insights.tsx'));

const STRATEGIES = STRATEGY_IDS.map((value) => ({ value, label: STRATEGY_NAMES[value] }));
const BLANK = playground();
const PANES = {
  original: {
    name: 'Original',
    hint: 'what you read or last applied',
    placeholder: 'Paste or drop the object as it was, in YAML or JSON. A `kubectl patch` command works too.',
  },
  modified: {
    name: 'Modified',
    hint: 'what you want',
    placeholder: 'Paste the object as you want it to be.',
  },
  live: {
    name: 'Live',
    hint: 'what the cluster holds',
    placeholder:
      'Optional: paste `kubectl get … -o yaml --show-managed-fields`. Left empty, it equals Original.',
  },
};

export function Playground(view: ViewProps<PlaygroundInputs>) {
  const { inputs, onChange } = view;
  const { original, modified, live, crd, patch, picks, strategy, options, format, detail } = inputs;
  const screen = useMemo(
    () => ({ original, modified, live, crd, patch, picks, strategy, options, format, detail }),
    [original, modified, live, crd, patch, picks, strategy, options, format, detail],
  );
  const { output: answer, answered } = useTask('playground', 'compute', screen);
  const hasProblem = Object.values(answer?.problems ?? {}).some(Boolean);
  const lastGood = useLastGood(answer?.run);
  const run = hasProblem ? lastGood : answer?.run;
  const settled = answer?.run && answered;
  const owners = useTask('findings', 'liveOwners', live === '' ? undefined : settled, 'background').output;
  const resolve = useMemo(
    () => settled && ((spot: Spot) => engine.call('lines', 'link', { screen: settled, spot })),
    [settled],
  );
  const [wantsCrd, setWantsCrd] = useState(false);
  const [isWide, setWide] = useState(false);
  const { compact } = use(StageContext);
  const later = useInsights();
  const showsCrd = wantsCrd || crd !== '';
  const assistance = schemaAssistance(crd, answer?.type ?? options.kind);
  const optionCount = Object.values(options).filter(Boolean).length;

  const objectPane = (role: ObjectRole) => {
    const owned = role === 'live' && live !== '' ? owners : undefined;
    const pane = (
      <InputPane
        {...PANES[role]}
        {...assistance}
        value={inputs[role]}
        problem={answer?.problems[role]}
        onChange={(text) => onChange({ [role]: text })}
        onPaste={(paste) => void takePaste(view, role, paste)}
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
    return { name: PANES[role].name, pane };
  };

  const toTimeline = async () => {
    const carried = await engine.call('timeline', 'fromCase', screen);
    if (carried)
      openScene({ view: 'timeline', inputs: carried }, 'The case replaced the timeline that you had.');
  };
  const reformat = async (chosen: typeof format) =>
    onChange({
      format: chosen,
      ...(patch !== null && {
        patch: await engine.call('editing', 'reformat', { text: patch, format: chosen }),
      }),
    });

  const controls = (
    <>
      <Segmented
        label="Strategy"
        choices={STRATEGIES}
        value={strategy}
        onChange={(chosen) => onChange({ strategy: chosen })}
      />
      <Popover
        name="Options"
        button={{ children: opening(optionCount > 0 ? `Options (${optionCount})` : 'Options') }}
      >
        <OptionsPanel {...view} />
      </Popover>
      {!compact && crd === '' && (
        <Button
          variant={answer?.type?.custom ? undefined : 'quiet'}
          icon={FileCode2}
          aria-pressed={wantsCrd}
          onClick={() => setWantsCrd(!wantsCrd)}
        >
          CRD
        </Button>
      )}
      {!compact && answer?.run?.verdict.code !== undefined && (
        <Button
          variant="quiet"
          className="wide-only"
          label="Open in Timeline"
          icon={GitCommitHorizontal}
          onClick={() => void toTimeline()}
        >
          <span className="roomy-only">Open in Timeline</span>
        </Button>
      )}
    </>
  );
  const patchPane = (
    <PatchPane
      patch={run?.patch}
      value={patch ?? run?.patch?.text ?? ''}
      generated={patch === null}
      stale={hasProblem && patch === null}
      problem={answer?.problems.patch}
      format={format}
      onFormat={(chosen) => void reformat(chosen)}
      onChange={(text) => onChange({ patch: text })}
      onPaste={(paste) => void takePaste(view, 'patch', paste)}
      placeholder="The patch appears here. Or type your own, and it is applied to Live."
    >
      {patch !== null && (
        <div className="pane-footer">
          <span className="spacer">This is your own patch.</span>
          <Button variant="quiet" icon={Undo2} onClick={() => onChange({ patch: null })}>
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
      stale={hasProblem}
      format={format}
      detail={detail}
      onDetail={(chosen) => onChange({ detail: chosen })}
      empty={empty}
    />
  );
  const insights = !later ? (
    <div className="pane" />
  ) : (
    <later.Insights
      {...view}
      screen={settled}
      notes={answer?.notes ?? []}
      stale={hasProblem}
      isWide={isWide}
      onWide={setWide}
    />
  );

  return (
    <ViewFrame
      {...view}
      examples={EXAMPLES}
      example={exampleOn(inputs)}
      blank={BLANK}
      caption={STRATEGY_CAPTIONS[strategy]}
      controls={controls}
    >
      <LinkedLines resolve={resolve}>
        <Workspace
          firstTab={original + modified + live === '' ? 'Original' : 'Result'}
          rows={[
            isWide
              ? []
              : [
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
              !isWide && { name: 'Patch', tab: 'Result', pane: patchPane },
              !isWide && { name: 'Result', pane: resultPane },
              { name: 'Why', pane: insights },
            ],
          ]}
        />
        <ExplainBar />
      </LinkedLines>
    </ViewFrame>
  );
}
