import {
  choiceOf,
  essence,
  formatDocument,
  guardsIn,
  isObject,
  jsonEqual,
  KUBERNETES_VERSION,
  managerOf,
  type CaseRun,
  type Json,
  type Step,
} from '../engine/internal.ts';
import type { StepInputs, TimelineInputs } from '../inputs/timeline.ts';
import type { ReportCache } from './cache.ts';
import { analyseCase, type CaseScreen } from './case.ts';
import { isDefinition, isSnapshot, SNAPSHOT } from './cluster.ts';
import { readPane } from './source.ts';
import { analyseTimeline, inputsOfStep } from './timeline.ts';

const yaml = (value: Json) => formatDocument(value, 'yaml');

const STANDS_FOR_ORIGINAL = 'The first step stands for the last deploy: it sent Original, and left Live.';

/** The Cluster pane, with the CRDs and guards that the object met in its release. Of two alike, the later counts. */
function clusterText(cache: ReportCache, pane: string, { input: { cluster } }: CaseRun): string {
  const given = readPane(cache, pane).documents.map(({ value }) => value);
  const { version } = cluster.settings;
  const stated = given.findLast(isSnapshot) ?? (version === KUBERNETES_VERSION ? undefined : SNAPSHOT);
  const snapshot = isObject(stated) ? [{ ...stated, version }] : [];
  const others = given.filter((document) => !isDefinition(document) && !isSnapshot(document));
  return [...snapshot, ...cluster.crds, ...others, ...guardsIn(cluster)].map(yaml).join('---\n');
}

/** A timeline has no Original. So a step may need an earlier one that sent it, or else be the very patch that it gave. */
function waysToTell({ before, request }: CaseRun, sent: Step): Pick<TimelineInputs, 'steps' | 'summary'>[] {
  const own = inputsOfStep(sent, yaml);
  const original = 'lastApplied' in sent ? sent.lastApplied : undefined;
  if (original === undefined || before === null) return [{ steps: [own], summary: '' }];
  const earlier: StepInputs = { ...own, body: yaml(original), observed: { stored: yaml(before) } };
  const { patchType, body: patch = null } = request ?? {};
  const manager = managerOf(choiceOf(sent));
  return [
    { steps: [own], summary: '' },
    { steps: [earlier, own], summary: STANDS_FOR_ORIGINAL },
    ...(patchType && patchType !== 'apply'
      ? [{ steps: [inputsOfStep({ action: patchType, manager, patch }, yaml)], summary: '' }]
      : []),
  ];
}

/** The Playground's case as the simplest timeline that ends as it does. */
export function timelineOfCase(cache: ReportCache, screen: CaseScreen): TimelineInputs | undefined {
  const run = analyseCase(cache, screen).ran?.run;
  const [sent] = run?.timeline?.steps ?? [];
  if (!run || !sent) return undefined;
  const { format, detail } = screen;
  const start = {
    live: run.before === null ? '' : yaml(run.before),
    crd: clusterText(cache, screen.crd, run),
  };
  const timelines = waysToTell(run, sent).map((way) => ({
    ...start,
    ...way,
    at: way.steps.length,
    naive: false,
    format,
    detail,
  }));
  const endsAlike = (inputs: TimelineInputs) => {
    const told = analyseTimeline(cache, inputs).ran?.run;
    const isAdopted = told?.verdict?.remarks?.some(({ code }) => code === 'adopted');
    const [own, other] = [run.after, told?.after].map((after) => (isObject(after) ? essence(after) : after));
    return !isAdopted && told?.verdict?.code === run.verdict?.code && jsonEqual(own, other);
  };
  return timelines.slice(0, -1).find(endsAlike) ?? timelines.at(-1);
}
