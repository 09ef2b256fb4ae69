import {
  ABOUT,
  isNamed,
  isTool,
  optionsOf,
  type Case,
  type CaseOptions,
  type ObjectRole,
  type OwnPatch,
  type Part,
  type Planning,
  type Release,
  type Sent,
  type Strategy,
} from '../engine/internal.ts';
import type { ReportCache } from './cache.ts';
import { indexOfSource } from './line-index.ts';
import { readPlan, type PlanInputs, type ReadPlan } from './plan.ts';
import type { readRelease, ReadRelease } from './release.ts';
import { presentRun, type RunPanes } from './run.ts';
import { holdsEmptyList, OBJECT_ROLES, readObjects, type CasePanes, type ReadPane } from './source.ts';
import type { Detail, Format, Problem } from './types.ts';

/** A case as the user typed it. */
export interface CaseTexts extends Record<ObjectRole | 'crd', string> {
  patch: string | null;
  /** Among many objects, the one that the patch is for, and how it is sent. Absent, it is for the one on screen. */
  patchTarget?: Omit<OwnPatch, 'body'>;
  picks: Record<ObjectRole, number>;
  /** Among many objects, the key of the one on screen; empty for the worst. Absent, it is the one that `picks` name. */
  chosen?: string;
  overlay?: string;
  strategy: Strategy;
  options: CaseOptions;
}

export interface CaseScreen extends CaseTexts {
  format: Format;
  detail: Detail;
}

export type Problems = Partial<Record<ObjectRole | 'patch' | 'crd', Problem>>;

/** The plan of the panes, narrowed to the object on screen. */
export interface ReadCase {
  panes: CasePanes;
  problems: Problems;
  /** The object on screen as a case of its own, even if that cannot run. */
  input?: Case;
  chosen?: Sent;
  release?: ReadRelease;
  tree?: ReadPlan['tree'];
  planning?: Planning;
  /** Why there is no run although every pane can be read. */
  obstacle?: { message: string; needs?: 'documents' | 'kind' };
}

export const RELEASES: Part<typeof readRelease> = {
  load: async () => (await import('./release.ts')).readRelease,
};

/** Options stay set when the sender changes, and a tool must not get those of another. */
function optionsFor({ strategy, options }: CaseTexts): CaseOptions {
  if (!isTool(strategy) && !ABOUT[strategy].overlay) return options;
  const { literalOwners, kind, kubernetesVersion } = options;
  return { ...optionsOf({ ...options, strategy }), literalOwners, kind, kubernetesVersion };
}

function inputsOf(texts: CaseTexts): PlanInputs {
  const pane = (text: string) => ({ name: '', text, isPane: true });
  const { strategy: sender, patch, patchTarget, overlay } = texts;
  return {
    sender,
    options: optionsFor(texts),
    original: [pane(texts.original)],
    modified: [pane(texts.modified)],
    live: [pane(texts.live)],
    surroundings: [pane(texts.crd)],
    patch: patch === null || ABOUT[sender].overlay ? undefined : pane(patch),
    patchTarget,
    overlay,
  };
}

/** Fragments and plain JSON cannot be paired, and with no Modified there is nothing to pair for. */
function needsPicks(texts: CaseTexts, panes: Record<ObjectRole, ReadPane>): boolean {
  const all = OBJECT_ROLES.map((role) => panes[role].documents);
  if (ABOUT[texts.strategy].overlay || all.every((documents) => documents.length <= 1)) return false;
  return (
    (!panes.modified.source && !holdsEmptyList(texts.modified)) ||
    !all.flat().some(({ value }) => isNamed(value))
  );
}

const caseOf = ({ cluster, sender, options, original, modified, live, patch }: Release): Case => ({
  ...options,
  cluster,
  strategy: sender,
  original: original?.[0],
  modified: modified?.[0],
  live: live?.[0],
  patch: patch?.body,
});

function problemsOf({ faults }: ReadPlan): Problems {
  return Object.fromEntries(
    faults.flatMap(({ input, problem }) =>
      input ? [[input === 'surroundings' ? 'crd' : input, problem]] : [],
    ),
  );
}

const NO_PATCH_YET = 'Your own patch is empty. Type one, or go back to the generated patch.';

export function readCase(cache: ReportCache, texts: CaseTexts): ReadCase {
  const inputs = inputsOf(texts);
  const [original, modified, live] = OBJECT_ROLES.map((role) =>
    readObjects(cache, texts[role], texts.picks[role]),
  ) as [ReadPane, ReadPane, ReadPane];
  const picked = { original, modified, live };
  const picks = { original: original.picked, modified: modified.picked, live: live.picked };
  const isSeveral =
    ABOUT[texts.strategy].overlay || OBJECT_ROLES.some((role) => picked[role].documents.length > 1);
  let read = readPlan(cache, needsPicks(texts, picked) ? { ...inputs, picks } : inputs);
  const isRelease = read.plan && !read.release?.isOneObject && (isSeveral || read.plan.objects.length > 1);
  const release = isRelease
    ? cache.cluster.parts.get(RELEASES)(cache, texts, inputs, read, picked)
    : undefined;
  // Work that was saved with picks may name documents that are not one object, and those are compared as they are.
  if (!release && isSeveral && texts.chosen === undefined && !ABOUT[texts.strategy].overlay)
    read = readPlan(cache, { ...inputs, picks });

  const chosen = release ? release.chosen : read.plan?.objects[0];
  const isPatched = inputs.patch && (!release || release.shown.patched === chosen?.key);
  const patches = isPatched ? read.documents.patch.map(({ source }) => source) : [];
  const panes = {
    ...(release?.panes ?? picked),
    patch: { documents: patches, picked: 0, source: patches[0] },
  };
  const problems = problemsOf(read);
  const isAlone = read.release && (read.release.isOneObject || !isSeveral) && !release;
  const input = chosen?.run?.input ?? (read.release && isAlone ? caseOf(read.release) : undefined);
  const planning = read.release && read.plan && { release: read.release, plan: read.plan, memo: cache.memo };
  const known = { panes, problems, input, release, planning, tree: read.tree };
  if (Object.keys(problems).length > 0) return known;
  if (isPatched && !patches[0]) return { ...known, obstacle: { message: NO_PATCH_YET, needs: 'documents' } };
  if (chosen?.run) return { ...known, chosen };
  const message =
    read.faults[0]?.problem.message ??
    chosen?.reason ??
    read.plan?.notes[0]?.message ??
    'There are no objects.';
  return { ...known, chosen, obstacle: read.plan?.incomplete ?? { message } };
}

function analyse(cache: ReportCache, screen: CaseScreen) {
  const read = readCase(cache, screen);
  const run = read.chosen?.run;
  if (!run) return { ...read, ran: undefined };
  const { format, detail } = screen;
  const { shown, panes } = presentRun(run, {
    format,
    detail,
    memo: cache.memo,
    typedPatch: read.panes.patch.source,
  });
  const inPane = (name: string, { source }: ReadPane) => source && { name, index: indexOfSource(source) };
  const runPanes: RunPanes = {
    ...panes,
    original: inPane('Original', read.panes.original),
    modified: inPane('Modified', read.panes.modified),
    live: inPane('Live', read.panes.live),
  };
  return { ...read, ran: { run, shown, runPanes } };
}

/** Everything that follows from a screen's inputs. Hovers and links ask again, so the last is remembered. */
export function analyseCase(cache: ReportCache, screen: CaseScreen) {
  const { original, modified, live, crd, ...choices } = screen;
  const from = [original, modified, live, crd, JSON.stringify(choices)];
  return cache.memo.recall('case', from, () => analyse(cache, screen), 1);
}
