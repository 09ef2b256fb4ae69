import {
  describeGuards,
  editSource,
  inferRequest,
  findDivergence,
  formatDocument,
  isObject,
  runCase,
  stringAt,
  targetOf,
  withValueAt,
  type Case,
  type Json,
} from '../../engine/internal.ts';
import type { TimelineInputs } from '../../inputs/timeline.ts';
import { timelineOfCase } from '../../report/case-timeline.ts';
import type { CaseScreen } from '../../report/case.ts';
import { dryRunOf } from '../../report/dry-run.ts';
import { linkSpot, presentFindings } from '../../report/links.ts';
import { explainStep, fightsIn } from '../../report/observed.ts';
import { ownershipChart } from '../../report/ownership-chart.ts';
import { presentChecks } from '../../report/sync.ts';
import { analyseTimeline, inputsOfStep } from '../../report/timeline.ts';
import type { Spot } from '../../report/types.ts';
import { cache } from '../cache.ts';

export function compute(inputs: TimelineInputs) {
  const { problems, results, real, naive, managers, obstacle, ran, timeline, states } = analyseTimeline(
    cache,
    inputs,
  );
  const namespace = stringAt(states.find(Boolean) ?? ran?.run.modified, ['metadata', 'namespace']);
  const namespaces = namespace ? [namespace] : [];
  const type = ran?.run.type;
  return {
    problems,
    managers,
    obstacle,
    namespaces,
    guards: describeGuards(timeline.cluster, namespaces),
    verdicts: results.map(({ code, unchecked }) => ({ code, unchecked, refused: code === 0 || code >= 400 })),
    divergence: naive && findDivergence(real, naive),
    replayed: inputs.naive ? results.length : undefined,
    run: ran?.shown,
    notes: inputs.steps[inputs.at - 1]?.observed ? [] : (ran?.run.notes ?? []),
    kind: type && { apiVersion: type.apiVersion, kind: type.kind },
  };
}

export function explain(inputs: TimelineInputs) {
  const { ran, results } = analyseTimeline(cache, inputs);
  if (!ran) return undefined;
  const { findings, ...answer } = explainStep(ran.run, inputs.steps[inputs.at - 1]);
  const fights = fightsIn(inputs.steps, results, ran.run);
  // A refusal is the worse news, and a fight the next.
  const refusals = findings.filter(({ kind }) => kind === 'refused');
  const others = findings.filter(({ kind }) => kind !== 'refused');
  return {
    ...answer,
    findings: presentFindings([...refusals, ...fights, ...others], ran.runPanes),
    checks: presentChecks(ran.run),
    dryRun: dryRunOf(ran.run),
  };
}

export function link({ inputs, spot }: { inputs: TimelineInputs; spot: Spot }) {
  const { ran } = analyseTimeline(cache, inputs);
  return ran && linkSpot(ran.run, ran.runPanes, spot);
}

export function chart(inputs: TimelineInputs) {
  const { states, managers, timeline } = analyseTimeline(cache, inputs);
  if (!states.some(Boolean)) return undefined;
  const hidesStatus =
    inputs.steps.some(({ observed }) => observed) &&
    inputs.steps.every(({ subresource }) => subresource !== 'status');
  const charted = hidesStatus
    ? states.map((state) => state && withValueAt(state, ['status'], undefined))
    : states;
  return ownershipChart(charted, targetOf(timeline).type.schema, managers, inputs.at);
}

const yaml = (value: Json) => formatDocument(value, 'yaml');

/** The steps with those from the current one up to `last` made the user's own. */
export function makeOwn({ inputs, last }: { inputs: TimelineInputs; last: number }): Partial<TimelineInputs> {
  const { results, timeline } = analyseTimeline(cache, inputs);
  const steps = inputs.steps.map((step, index) => {
    const { observed, ...own } = step;
    const result = results[index];
    if (!observed || index < inputs.at - 1 || index >= last) return step;
    if (own.body !== '' || own.action === 'delete' || !result || result.outcome === 'refused') return own;
    const { type } = targetOf(timeline);
    return inputsOfStep(inferRequest(own.manager || 'unknown', result.before, result.object, type), yaml);
  });
  return { steps };
}

/** The steps after a fix. One that changes Live does so by a step of another writer. */
export function applyFix({
  inputs,
  change,
}: {
  inputs: TimelineInputs;
  change: Partial<Case>;
}): Partial<TimelineInputs> {
  const { ran } = analyseTimeline(cache, inputs);
  const { steps, at } = inputs;
  if (change.live !== undefined && isObject(change.live)) {
    const object = ['resourceVersion', 'managedFields'].reduce(
      (rest, field) => withValueAt(rest, ['metadata', field], undefined),
      change.live,
    );
    const subresource = steps[at - 1]?.subresource === 'status' ? 'status' : undefined;
    return {
      steps: steps.toSpliced(at - 1, 0, {
        action: 'update',
        manager: 'another-writer',
        body: yaml(object),
        subresource,
      }),
      at: at + 1,
    };
  }
  const fixed = ran && runCase({ ...ran.run.input, ...change });
  const step = fixed?.status === 'ran' ? fixed.timeline?.steps[0] : undefined;
  return step
    ? {
        steps: steps.with(
          at - 1,
          inputsOfStep(step, (body) => editSource(steps[at - 1]?.body ?? '', 0, body)),
        ),
      }
    : {};
}

export const fromCase = (screen: CaseScreen) => timelineOfCase(cache, screen);
