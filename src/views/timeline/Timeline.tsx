import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo } from 'react';
import { timeline, type StepInputs, type TimelineInputs } from '../../inputs/timeline.ts';
import { Button } from '../../ui/Button.tsx';
import { schemaAssistance } from '../../ui/editor/assistance.ts';
import { Checkbox } from '../../ui/fields.tsx';
import { InputPane } from '../../ui/InputPane.tsx';
import { ExplainBar, LinkedLines } from '../../ui/linking.tsx';
import { Pane } from '../../ui/Pane.tsx';
import { ClusterPane } from '../../ui/run/ClusterPane.tsx';
import { PatchPane } from '../../ui/run/PatchPane.tsx';
import { ResultPane } from '../../ui/run/ResultPane.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { Badge } from '../../ui/status.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { Workspace } from '../../ui/Workspace.tsx';
import { engine } from '../../worker/client.ts';
import type { Spot } from '../../report/types.ts';
import { exampleOn, EXAMPLES } from './examples.ts';
import LogObjects from '../../ui/LogObjects.tsx';
import { ObservedStep } from './ObservedStep.tsx';
import { StepAnswer } from './StepAnswer.tsx';
import { OwnershipChart } from './OwnershipChart.tsx';
import { StepFindings } from './StepFindings.tsx';
import { StepForm } from './StepForm.tsx';
import { StepList } from './StepList.tsx';
import './timeline.css';
import { useStepRun } from './use-step-run.ts';

const BLANK = timeline({ at: 1, steps: [{ action: 'apply', manager: 'me' }] });
const CAPTION =
  'Several writers on one object. Each step is one request, and the stored object is all that passes from one to the next.';

export function Timeline(view: ViewProps<TimelineInputs>) {
  const { inputs, onChange } = view;
  const { steps, at, live, crd, naive, format } = inputs;
  const state = useStepRun(inputs);
  const { answer, settled, problem, run, stale, kind } = state;
  const step = steps[at - 1];
  const resolve = useMemo(
    () => settled && ((spot: Spot) => engine.call('timeline', 'link', { inputs: settled, spot })),
    [settled],
  );
  const assistance = schemaAssistance(crd, kind);
  const setStep = (changed: StepInputs) => onChange({ steps: steps.with(at - 1, changed) });

  const controls = (
    <>
      <Button
        icon={ChevronLeft}
        label="Previous step"
        disabled={at === 0}
        onClick={() => onChange({ at: Math.min(at - 1, steps.length) })}
      />
      <strong role="status">{step ? `Step ${at} of ${steps.length}` : 'Start'}</strong>
      <Button
        icon={ChevronRight}
        label="Next step"
        disabled={at >= steps.length}
        onClick={() => onChange({ at: at + 1 })}
      />
      <Checkbox
        label="Replay as a naive fake client"
        value={naive}
        onChange={(value) => onChange({ naive: value })}
      />
      <LogObjects />
      {naive && <Badge tone="warning">Not what a cluster does</Badge>}
    </>
  );
  const form = step && <StepForm step={step} onChange={setStep} />;
  const stepPane = step?.observed ? (
    <ObservedStep {...view} step={step} />
  ) : !step || step.action === 'delete' ? (
    <Pane name="Step">{form}</Pane>
  ) : (
    <InputPane
      key={at}
      name="Step"
      hint={
        step.action.endsWith('patch')
          ? 'the patch that this writer sends'
          : 'the object that this writer sends'
      }
      {...assistance}
      value={step.body}
      onChange={(body) => setStep({ ...step, body })}
      problem={problem}
      placeholder="Paste or type what this step sends."
    >
      {form}
    </InputPane>
  );
  const list = { name: 'Steps', weight: 0.8, pane: <StepList {...view} answer={answer} /> };
  const start = [
    list,
    {
      name: 'Live',
      pane: (
        <InputPane
          name="Live"
          hint="the object before the first step"
          {...assistance}
          value={live}
          onChange={(text) => onChange({ live: text })}
          problem={answer?.problems.live}
          placeholder="Leave this empty to start from nothing, or paste `kubectl get … -o yaml --show-managed-fields`."
        />
      ),
    },
    {
      name: 'Cluster',
      pane: (
        <ClusterPane
          value={crd}
          problem={answer?.problems.crd}
          namespaces={answer?.namespaces}
          onChange={(text) => onChange({ crd: text })}
        />
      ),
    },
  ];
  const waiting = answer
    ? 'The result appears once this step, and everything before it, can be read.'
    : 'Working it out…';
  const patchPane = (
    <PatchPane
      patch={run?.patch}
      value={run?.patch?.text ?? ''}
      stale={stale !== undefined}
      format={format}
      onFormat={(chosen) => onChange({ format: chosen })}
      placeholder={step?.observed ? 'The log does not show what was sent.' : 'Nothing is sent.'}
    />
  );
  const request = [
    list,
    { name: 'Step', weight: 1.1, pane: stepPane },
    { name: 'Ownership', weight: 1.9, pane: <OwnershipChart {...view} /> },
  ];
  const outcome = [
    { name: 'Patch', tab: 'Result', pane: patchPane },
    {
      name: 'Result',
      pane: <ResultPane {...view} run={run} stale={stale} empty={answer?.obstacle ?? waiting} />,
    },
    { name: 'Findings', pane: <StepFindings {...view} state={state} /> },
  ];
  return (
    <ViewFrame
      {...view}
      examples={EXAMPLES}
      example={exampleOn(inputs)}
      blank={BLANK}
      caption={inputs.summary || CAPTION}
      controls={controls}
    >
      <LinkedLines resolve={resolve}>
        <Workspace
          firstTab="Steps"
          answer={step && <StepAnswer inputs={inputs} state={state} />}
          rows={step ? [request, outcome] : [start]}
        />
        <ExplainBar />
      </LinkedLines>
    </ViewFrame>
  );
}
