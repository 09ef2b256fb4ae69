import {
  ABOUT,
  attempt,
  isOpenApiDocument,
  locate,
  optionsOf,
  PatchError,
  runCase,
  stringAt,
  type Case,
  type CaseOptions,
  type CaseOutcome,
  type Json,
  type ObjectRole,
  type Part,
  type SourceDocument,
  type Strategy,
} from '../engine/internal.ts';
import type { Desk } from './desk.ts';
import { indexOfSource } from './line-index.ts';
import type { readRelease, ReadRelease } from './release.ts';
import { presentRun, type RunPanes } from './run.ts';
import { tooLargeToShow } from './size.ts';
import { holdsEmptyList, readPane, toProblem, type ReadPane } from './source.ts';
import type { Detail, Format, Problem } from './types.ts';

export const OBJECT_ROLES: readonly ObjectRole[] = ['original', 'modified', 'live'];

/** A case as the user typed it. */
export interface CaseTexts extends Record<ObjectRole | 'crd', string> {
  patch: string | null;
  picks: Record<ObjectRole, number>;
  /** Among many objects, the key of the one on screen; empty for the worst. Absent, it is the one that `picks` name. */
  chosen?: string;
  strategy: Strategy;
  options: CaseOptions;
}

export interface CaseScreen extends CaseTexts {
  format: Format;
  detail: Detail;
}

export type Problems = Partial<Record<ObjectRole | 'patch' | 'crd', Problem>>;

export function problemAt(error: PatchError, source?: SourceDocument): Problem {
  const path = source && error.path && locate(source.value, error.path);
  return { ...toProblem(error), range: error.range ?? (path && source.keyRangeOf(path)) };
}

export const NO_CRD: Problem = {
  code: 'invalid-schema',
  message:
    'This is no CustomResourceDefinition. Paste the output of `kubectl get crd NAME -o yaml`, or of `kubectl get --raw /openapi/v3/apis/GROUP/VERSION`.',
};

export const isCrd = (document: Json): boolean => stringAt(document, ['kind']) === 'CustomResourceDefinition';

/** The CRDs and OpenAPI documents in a text. Other documents beside them, as in a release's bundle, are passed over. */
export function readCrds(desk: Desk, text: string): { crds: Json[]; problem?: Problem } {
  const { documents, problem } = readPane(desk, text);
  const sources = documents.filter(({ value }) => isCrd(value) || isOpenApiDocument(value));
  if (documents.length > 0 && sources.length === 0) return { crds: [], problem: NO_CRD };
  for (const source of sources) {
    const types = attempt(() => desk.clusterWith().versionsOf(source.value));
    if (types instanceof PatchError) return { crds: [], problem: problemAt(types, source) };
  }
  return { crds: sources.map(({ value }) => value), problem };
}

function readOwnPatch(desk: Desk, text: string): ReadPane {
  const pane = readPane(desk, text);
  if (pane.documents.length <= 1) return pane;
  const message = 'A request carries one patch, and this is a second document.';
  return { ...pane, problem: { code: 'invalid-patch', message, range: pane.documents[1]?.rangeOf([]) } };
}

export type CasePanes = Record<ObjectRole | 'patch', ReadPane>;

export interface ReadCase {
  panes: CasePanes;
  problems: Problems;
  /** Those of the CRD pane. */
  crds: Json[];
  input?: Case;
  release?: ReadRelease;
  /** Why there is no plan, where no pane is to blame. */
  failure?: CaseOutcome;
}

export const RELEASES: Part<typeof readRelease> = {
  load: async () => (await import('./release.ts')).readRelease,
};

/** Options stay set when the sender changes, and a tool must not get those of another. */
function optionsFor({ strategy, options }: CaseTexts): CaseOptions {
  if (ABOUT[strategy].shelf === 'strategies') return options;
  const { literalOwners, kind } = options;
  return { ...optionsOf({ ...options, strategy }), literalOwners, kind };
}

function readPanes(desk: Desk, texts: CaseTexts): ReadCase {
  const read = (role: ObjectRole) => readPane(desk, texts[role], texts.picks[role]);
  const panes = {
    original: read('original'),
    modified: read('modified'),
    live: read('live'),
    patch: readOwnPatch(desk, ABOUT[texts.strategy].overlay ? '' : (texts.patch ?? '')),
  };
  const { crds, problem } = readCrds(desk, texts.crd);
  const problems: Problems = {
    original: panes.original.problem,
    modified: panes.modified.problem,
    live: panes.live.problem,
    patch: panes.patch.problem,
    crd: problem,
  };
  // A CRD that was pasted together with its object counts too.
  const beside = OBJECT_ROLES.flatMap((role) =>
    panes[role].documents.filter((source) => source !== panes[role].source && isCrd(source.value)),
  );
  const input: Case = {
    ...optionsFor(texts),
    strategy: texts.strategy,
    original: panes.original.source?.value,
    modified: panes.modified.source?.value,
    live: panes.live.source?.value,
    patch: panes.patch.source?.value,
    asStored: holdsEmptyList(texts.live, panes.live),
    cluster: desk.clusterWith([...crds, ...beside.map(({ value }) => value)]),
  };
  return { panes, problems, crds, input: Object.values(problems).some(Boolean) ? undefined : input };
}

export function readCase(desk: Desk, texts: CaseTexts): ReadCase {
  const read = readPanes(desk, texts);
  const { input, panes } = read;
  const { overlay, options } = ABOUT[texts.strategy];
  const mayBeRelease =
    overlay ||
    OBJECT_ROLES.some((role) => panes[role].documents.length > 1) ||
    holdsEmptyList(texts.modified, panes.modified) ||
    (input?.namespace && !options.includes('namespace'));
  return input && mayBeRelease ? input.cluster.parts.get(RELEASES)(desk, texts, read, input) : read;
}

const NO_PATCH_YET: CaseOutcome = {
  status: 'incomplete',
  needs: 'documents',
  message: 'Your own patch is empty. Type one, or go back to the generated patch.',
};

function analyse(desk: Desk, screen: CaseScreen) {
  const read = readCase(desk, screen);
  const { input, release, failure } = read;
  const outcome =
    input && screen.patch !== null && !ABOUT[screen.strategy].overlay && !read.panes.patch.source
      ? NO_PATCH_YET
      : (failure ?? release?.outcome ?? (input && runCase(input, desk.memo)));
  if (outcome?.status !== 'ran') return { ...read, outcome, ran: undefined };
  const error = tooLargeToShow(outcome.after);
  if (error) return { ...read, outcome: { status: 'failed', error } as CaseOutcome, ran: undefined };
  const { format, detail } = screen;
  const { shown, panes } = presentRun(outcome, { format, detail, typedPatch: read.panes.patch.source });
  const inPane = (name: string, { source }: ReadPane) => source && { name, index: indexOfSource(source) };
  const runPanes: RunPanes = {
    ...panes,
    original: inPane('Original', read.panes.original),
    modified: inPane('Modified', read.panes.modified),
    live: inPane('Live', read.panes.live),
  };
  return { ...read, outcome, ran: { run: outcome, shown, runPanes } };
}

/** Everything that follows from a screen's inputs. Hovers and links ask again, so the last is remembered. */
export function analyseCase(desk: Desk, screen: CaseScreen) {
  const { original, modified, live, crd, ...choices } = screen;
  const from = [original, modified, live, crd, JSON.stringify(choices)];
  return desk.memo.recall('case', from, () => analyse(desk, screen), 1);
}
