import {
  ABOUT,
  attempt,
  kindOf,
  PatchError,
  planOfRun,
  planRelease,
  ReleaseMemo,
  runCase,
  stringAt,
  worstFirst,
  type Case,
  type CaseOutcome,
  type Json,
  type ObjectRole,
  type Plan,
  type Planned,
} from '../engine/internal.ts';
import { OBJECT_ROLES, problemAt, type CasePanes, type CaseTexts, type ReadCase } from './case.ts';
import type { Desk } from './desk.ts';
import { fileFinder } from './joined-files.ts';
import { presentRelease } from './objects.ts';
import { holdsEmptyList, type ReadPane } from './source.ts';
import type { ShownRelease } from './types.ts';

/** Many objects, of which the panes are about one. */
export interface ReadRelease {
  plan: Plan;
  chosen?: Planned;
  outcome: CaseOutcome;
  shown: ShownRelease;
}

export const isNamed = (value: Json) =>
  kindOf(value) !== undefined && ['name', 'generateName'].some((key) => stringAt(value, ['metadata', key]));

/** Fragments and plain JSON cannot be paired, and with no Modified there is nothing to send. */
function isRelease(texts: CaseTexts, { modified, original, live }: CasePanes): boolean {
  if (ABOUT[texts.strategy].overlay) return true;
  const named = [original, modified, live].flatMap(({ documents }) =>
    documents.map(({ value }) => isNamed(value)),
  );
  const hasSeveral = [original, modified, live].some(({ documents }) => documents.length > 1);
  if (modified.documents.length === 0 && !holdsEmptyList(texts.modified, modified)) return false;
  return hasSeveral ? named.some(Boolean) : named.every(Boolean);
}

function planFor(desk: Desk, texts: CaseTexts, { panes, crds }: ReadCase, input: Case): Plan {
  const {
    strategy,
    cluster: _c,
    original: _o,
    modified: _m,
    live: _l,
    patch: _p,
    asStored: _a,
    ...options
  } = input;
  const valuesOf = (role: ObjectRole) =>
    panes[role].documents.length > 0 || holdsEmptyList(texts[role], panes[role])
      ? panes[role].documents.map(({ value }) => value)
      : undefined;
  const [original, modified = [], live] = OBJECT_ROLES.map(valuesOf);
  const lookUp = ABOUT[strategy].overlay ? fileFinder(texts.modified, panes.modified.documents) : undefined;
  const memo = desk.memo.recall('release', [], () => new ReleaseMemo());
  return planRelease(
    { cluster: desk.clusterWith(crds), sender: strategy, options, original, modified, live, lookUp },
    memo,
  );
}

function choose({ objects }: Plan, { chosen, strategy }: CaseTexts, panes: CasePanes): Planned | undefined {
  const isPicked = ({ sources }: Planned) =>
    OBJECT_ROLES.every((role) => !panes[role].source || sources[role] === panes[role].picked);
  if (chosen === undefined && !ABOUT[strategy].overlay) return objects.find(isPicked);
  return (
    objects.find(({ key, kind, name }) => chosen === key || chosen === `${kind} ${name}`) ??
    worstFirst(objects)[0]
  );
}

/** A pane that has one object twice shows its picker, and to use it says which document is meant. */
const isSettledByPick = (planned: Plan | PatchError, panes: CasePanes) =>
  planned instanceof PatchError &&
  planned.code === 'duplicate-key' &&
  OBJECT_ROLES.some((role) => role === planned.path?.[0] && panes[role].picked > 0);

function withFault(read: ReadCase, error: PatchError): ReadCase {
  const [first, index, ...path] = error.path ?? [];
  const role = OBJECT_ROLES.find((other) => other === first);
  const source = role && typeof index === 'number' ? read.panes[role].documents[index] : undefined;
  const problem = problemAt(new PatchError(error.code, error.message, { path }), source);
  if (!role) return { ...read, input: undefined, failure: { status: 'failed', error } };
  const placed = { ...problem, range: problem.range ?? source?.keyRangeOf([]) };
  return { ...read, input: undefined, problems: { ...read.problems, [role]: placed } };
}

const NO_BASE =
  'Paste the resources into Original, and their patches or a `kustomization.yaml` into Modified.';

function outcomeOf(chosen: Planned | undefined, { strategy }: CaseTexts): CaseOutcome {
  const message = chosen?.reason ?? (ABOUT[strategy].overlay ? NO_BASE : 'There are no objects.');
  return chosen?.run ?? { status: 'incomplete', needs: 'documents', message };
}

/** A patch of the user's own takes the place of what the sender sends for the chosen object. */
function withOwnPatch(plan: Plan, chosen: Planned, outcome: CaseOutcome): Plan {
  const [patched] = outcome.status === 'ran' ? planOfRun(outcome).objects : [];
  const objects = plan.objects.map((object) =>
    object === chosen ? { ...object, ...patched, key: object.key, sources: object.sources } : object,
  );
  return { ...plan, objects };
}

/** Pairs the panes' objects, plans them all, and narrows the case to the chosen one. */
export function readRelease(desk: Desk, texts: CaseTexts, read: ReadCase, pasted: Case): ReadCase {
  const { panes } = read;
  const { overlay } = ABOUT[texts.strategy];
  if (!isRelease(texts, panes)) return read;
  const planned = attempt(() => planFor(desk, texts, read, pasted));
  const chosen = planned instanceof PatchError ? undefined : choose(planned, texts, panes);
  // Picks may name documents that are not one object, and those are compared as they are.
  if (!chosen && !overlay && (texts.chosen === undefined || isSettledByPick(planned, panes))) return read;
  if (planned instanceof PatchError) return withFault(read, planned);

  const narrowed = (role: ObjectRole): ReadPane => {
    const { documents } = panes[role];
    const picked = chosen?.sources[role];
    return { documents, picked: picked ?? 0, source: picked === undefined ? undefined : documents[picked] };
  };
  const own = {
    ...panes,
    original: narrowed('original'),
    modified: narrowed('modified'),
    live: narrowed('live'),
  };
  const sent = chosen?.run?.input;
  const patched =
    sent && !overlay && pasted.patch !== undefined ? { ...sent, patch: pasted.patch } : undefined;
  const outcome = patched ? runCase(patched, desk.memo) : outcomeOf(chosen, texts);
  const plan = patched && chosen ? withOwnPatch(planned, chosen, outcome) : planned;
  const shown = presentRelease(plan, chosen, own, texts.strategy);
  return { ...read, panes: own, input: patched ?? sent, release: { plan, chosen, outcome, shown } };
}
