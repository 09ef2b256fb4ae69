import {
  editSource,
  explainCase,
  findDivergence,
  formatDocument,
  isObject,
  runCase,
  targetOf,
  withValueAt,
  type Case,
  type Json,
  type Step,
} from '../../engine/internal.ts';
import type { TimelineInputs } from '../../inputs/timeline.ts';
import { analyseCase, type CaseScreen } from '../../report/case.ts';
import { dryRunOf } from '../../report/dry-run.ts';
import { linkSpot, presentFindings } from '../../report/links.ts';
import { ownershipChart } from '../../report/ownership-chart.ts';
import { presentChecks } from '../../report/sync.ts';
import { analyseTimeline, inputsOfStep } from '../../report/timeline.ts';
import type { Spot } from '../../report/types.ts';
import { desk } from '../desk.ts';

export function compute(inputs: TimelineInputs) {
  const { problems, results, real, naive, managers, obstacle, ran } = analyseTimeline(desk, inputs);
  const type = ran?.run.type;
  return {
    problems,
    managers,
    obstacle,
    verdicts: results.map(({ code, unchecked }) => ({ code, unchecked, refused: code === 0 || code >= 400 })),
    divergence: naive && findDivergence(real, naive),
    replayed: inputs.naive ? results.length : undefined,
    run: ran?.shown,
    notes: ran?.run.notes.filter(({ decisive }) => !decisive) ?? [],
    kind: type && { apiVersion: type.apiVersion, kind: type.kind },
  };
}

export function explain(inputs: TimelineInputs) {
  const { ran } = analyseTimeline(desk, inputs);
  if (!ran) return undefined;
  const { findings, ...answer } = explainCase(ran.run);
  return {
    ...answer,
    findings: presentFindings(findings, ran.runPanes),
    checks: presentChecks(ran.run),
    dryRun: dryRunOf(ran.run),
  };
}

export function link({ inputs, spot }: { inputs: TimelineInputs; spot: Spot }) {
  const { ran } = analyseTimeline(desk, inputs);
  return ran && linkSpot(ran.run, ran.runPanes, spot);
}

export function chart(inputs: TimelineInputs) {
  const { states, managers, timeline } = analyseTimeline(desk, inputs);
  if (!states.some(Boolean)) return undefined;
  return ownershipChart(states, targetOf(timeline).type.schema, managers, inputs.at);
}

const yaml = (value: Json) => formatDocument(value, 'yaml');

/** The steps after a fix. One that changes Live does so by a step of another writer. */
export function applyFix({
  inputs,
  change,
}: {
  inputs: TimelineInputs;
  change: Partial<Case>;
}): Partial<TimelineInputs> {
  const { ran } = analyseTimeline(desk, inputs);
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

/** The Playground's case as a timeline of one step. */
export function fromCase(screen: CaseScreen): TimelineInputs | undefined {
  const run = analyseCase(desk, screen).ran?.run;
  const [sent] = run?.timeline?.steps ?? [];
  if (!run || !sent) return undefined;
  // A timeline has no Original to stand in for the annotation, so the patch that it gave is carried over.
  const { patchType, body = null } = run.request ?? {};
  const usesOriginal =
    sent.action === 'kubectl-apply' &&
    sent.lastApplied !== undefined &&
    run.input.live !== undefined &&
    patchType &&
    patchType !== 'apply';
  const step: Step = usesOriginal ? { action: patchType, manager: sent.manager ?? '', patch: body } : sent;
  const { format, detail } = screen;
  return {
    live: run.before === null ? '' : yaml(run.before),
    crd: run.input.cluster.crds.map(yaml).join('---\n'),
    steps: [inputsOfStep(step, yaml)],
    at: 1,
    naive: false,
    format,
    detail,
  };
}
