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
  type TimelineStep,
} from '../engine/internal.ts';
import type { StepInputs, TimelineInputs } from '../inputs/timeline.ts';
import type { ReportCache } from './cache.ts';
import { readCluster } from './cluster.ts';
import { indexOfSource } from './line-index.ts';
import { ownStart } from './observed.ts';
import { managersOf } from './owners.ts';
import { presentRun, type RunPanes } from './run.ts';
import { requireShowable } from './size.ts';
import { readPane, type ReadPane } from './source.ts';
import type { Problem } from './types.ts';

function stepOf(inputs: StepInputs, body: Json): Step {
  const { action, serverSide } = inputs;
  const choice = choiceOf(inputs);
  const { takes } = ABOUT[choice.strategy];
  return { ...optionsOf(choice), action, serverSide, ...(takes !== 'nothing' && { [takes]: body }) } as Step;
}

function observedStepOf(inputs: StepInputs, body: ReadPane | undefined, stored: ReadPane): TimelineStep {
  const { manager, action, observed } = inputs;
  const sent = body?.source?.value;
  const request = sent !== undefined || action === 'delete' ? stepOf(inputs, sent ?? null) : undefined;
  const object = stored.source?.value ?? null;
  return { action: 'observed', manager, object, request, code: observed?.code, message: observed?.message };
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
function play(cache: ReportCache, texts: Texts, last: Played | undefined): Played {
  const panes = new Map<string, ReadPane>();
  const read = (text: string) => {
    const pane = panes.get(text) ?? last?.panes.get(text) ?? readPane(cache, text);
    panes.set(text, pane);
    return pane;
  };
  const live = single(read(texts.live));
  const { cluster, problem: crdProblem } = readCluster(cache, texts.crd);
  const bodies = texts.steps.map(({ action, body, observed }) =>
    ABOUT[action].takes === 'nothing'
      ? read('')
      : single(read(body), observed ? undefined : 'This step needs something to send.'),
  );
  const unreadable = live.problem || crdProblem ? 0 : bodies.findIndex(({ problem }) => problem);
  const steps = texts.steps
    .slice(0, unreadable < 0 ? undefined : unreadable)
    .map((step, index) =>
      step.observed
        ? observedStepOf(step, bodies[index], read(step.observed.stored))
        : stepOf(step, bodies[index]?.source?.value ?? null),
    );
  const timeline: Timeline = { cluster, live: live.source?.value, steps };
  const run = (results: StepResult[] | undefined, naiveApply: boolean) => {
    const earlier = last && results && { timeline: last.timeline, results };
    const fresh = runTimeline(timeline, { trace: true, naiveApply, earlier });
    for (const { object } of fresh) requireShowable(object);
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

function analyse(cache: ReportCache, { live, crd, steps, naive, at, format, detail }: TimelineInputs) {
  const texts = { live, crd, steps, naive };
  const played = cache.memo.update<Played>('played', [JSON.stringify(texts)], (last) =>
    play(cache, texts, last),
  );
  if (!played.results[at - 1]) return { ...played, ran: undefined };
  const run = stepAsRun(played.timeline, played.results, at - 1);
  const { shown, panes } = presentRun(
    { ...run, before: ownStart(steps[at - 1], run.before, run.after) },
    {
      format,
      detail,
      managers: played.managers,
    },
  );
  const source = played.bodies[at - 1]?.source;
  const runPanes: RunPanes = {
    ...panes,
    modified:
      source && run.modified !== undefined ? { name: 'Step', index: indexOfSource(source) } : undefined,
  };
  return { ...played, ran: { run, shown, runPanes } };
}

export const analyseTimeline = (cache: ReportCache, inputs: TimelineInputs) =>
  cache.memo.recall('timeline', [JSON.stringify(inputs)], () => analyse(cache, inputs), 1);

export function inputsOfStep(step: Step, write: (body: Json) => string): StepInputs {
  if (step.action === 'delete') return { ...step, manager: '', body: '' };
  const bodies = { object: undefined, patch: undefined, lastApplied: undefined, ...step };
  const { object, patch, lastApplied: _, ...rest } = bodies;
  return { ...rest, manager: step.manager ?? '', body: write(object ?? patch ?? null) };
}
