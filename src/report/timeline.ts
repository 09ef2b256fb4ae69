import {
  ABOUT,
  attempt,
  choiceOf,
  optionsOf,
  PatchError,
  runTimeline,
  stepAsRun,
  type Json,
  type Step,
  type StepResult,
  type Timeline,
} from '../engine/internal.ts';
import type { StepInputs, TimelineInputs } from '../inputs/timeline.ts';
import type { Desk } from './desk.ts';
import { readCrds } from './case.ts';
import { indexOfSource } from './line-index.ts';
import { managersOf } from './owners.ts';
import { presentRun, type RunPanes } from './run.ts';
import { tooLargeToShow } from './size.ts';
import { readPane, type ReadPane } from './source.ts';
import type { Problem } from './types.ts';

function stepOf(inputs: StepInputs, body: Json): Step {
  const { action, serverSide } = inputs;
  const choice = choiceOf(inputs);
  const { takes } = ABOUT[choice.strategy];
  return { ...optionsOf(choice), action, serverSide, ...(takes !== 'nothing' && { [takes]: body }) } as Step;
}

function single(pane: ReadPane, emptiness?: string): ReadPane {
  const second = pane.documents[1];
  if (second) {
    const message = 'A timeline is about one object, and this is a second document.';
    return { ...pane, problem: { code: 'invalid-input', message, range: second.rangeOf([]) } };
  }
  return emptiness && !pane.source && !pane.problem
    ? { ...pane, problem: { code: 'invalid-input', message: emptiness } }
    : pane;
}

type Texts = Pick<TimelineInputs, 'live' | 'crd' | 'steps' | 'naive'>;

interface Played {
  /** Each text as it was read. One that stays keeps its documents, and so its step keeps its result. */
  panes: Map<string, ReadPane>;
  timeline: Timeline;
  bodies: ReadPane[];
  problems: { live?: Problem; crd?: Problem; steps: (Problem | undefined)[] };
  real: StepResult[];
  naive?: StepResult[];
  results: StepResult[];
  states: Json[];
  managers: string[];
  obstacle?: string;
}

/** Plays the steps up to the first that cannot be read, from the first that differs from `last`. */
function play(desk: Desk, texts: Texts, last: Played | undefined): Played {
  const panes = new Map<string, ReadPane>();
  const read = (text: string) => {
    const pane = panes.get(text) ?? last?.panes.get(text) ?? readPane(desk, text);
    panes.set(text, pane);
    return pane;
  };
  const live = single(read(texts.live));
  const { crds, problem: crdProblem } = readCrds(desk, texts.crd);
  const bodies = texts.steps.map(({ action, body }) =>
    ABOUT[action].takes === 'nothing' ? read('') : single(read(body), 'This step needs something to send.'),
  );
  const unreadable = live.problem || crdProblem ? 0 : bodies.findIndex(({ problem }) => problem);
  const steps = texts.steps
    .slice(0, unreadable < 0 ? undefined : unreadable)
    .map((step, index) => stepOf(step, bodies[index]?.source?.value ?? null));
  const timeline: Timeline = { cluster: desk.clusterWith(crds), live: live.source?.value, steps };
  const run = (results: StepResult[] | undefined, naiveApply: boolean) => {
    const earlier = last && results && { timeline: last.timeline, results };
    const fresh = runTimeline(timeline, { trace: true, naiveApply, earlier });
    for (const result of fresh) {
      const error = results?.includes(result) ? undefined : tooLargeToShow(result.object);
      if (error) throw error;
    }
    return fresh;
  };
  const played = attempt(() => ({
    real: run(last?.real, false),
    naive: texts.naive ? run(last?.naive, true) : undefined,
  }));
  const { real, naive } = played instanceof PatchError ? { real: [], naive: undefined } : played;
  const results = naive ?? real;
  const states =
    results.length > 0 ? [results[0]?.before ?? null, ...results.map(({ object }) => object)] : [];
  return {
    panes,
    timeline,
    bodies,
    problems: { live: live.problem, crd: crdProblem, steps: bodies.map(({ problem }) => problem) },
    real,
    naive,
    results,
    states,
    managers: managersOf(states),
    obstacle: played instanceof PatchError ? played.message : undefined,
  };
}

function analyse(desk: Desk, { live, crd, steps, naive, at, format, detail }: TimelineInputs) {
  const texts = { live, crd, steps, naive };
  const played = desk.memo.update<Played>('played', [JSON.stringify(texts)], (last) =>
    play(desk, texts, last),
  );
  if (!played.results[at - 1]) return { ...played, ran: undefined };
  const run = stepAsRun(played.timeline, played.results, at - 1);
  const { shown, panes } = presentRun(run, { format, detail, managers: played.managers });
  const source = played.bodies[at - 1]?.source;
  const runPanes: RunPanes = {
    ...panes,
    modified:
      source && run.modified !== undefined ? { name: 'Step', index: indexOfSource(source) } : undefined,
  };
  return { ...played, ran: { run, shown, runPanes } };
}

export const analyseTimeline = (desk: Desk, inputs: TimelineInputs) =>
  desk.memo.recall('timeline', [JSON.stringify(inputs)], () => analyse(desk, inputs), 1);

export function inputsOfStep(step: Step, write: (body: Json) => string): StepInputs {
  if (step.action === 'delete') return { ...step, manager: '', body: '' };
  const {
    object,
    patch,
    lastApplied: _,
    ...rest
  } = { object: undefined, patch: undefined, lastApplied: undefined, ...step };
  return { ...rest, manager: step.manager ?? '', body: write(object ?? patch ?? null) };
}
