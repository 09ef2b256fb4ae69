import {
  ABOUT,
  attempt,
  destroysData,
  explainCase,
  isRefused,
  kindOf,
  kubectlCommands,
  PatchError,
  recommendRequest,
  type Case,
  type CaseRun,
  type Reading,
} from '../engine/internal.ts';
import { analyseCase, type CaseScreen } from './case.ts';
import type { ReportCache } from './cache.ts';
import { presentVerdict } from './run.ts';

/** A patch never conflicts, so whose values it overwrites must be said. Assumed owners are no one's. */
function overwritten({ decisions, notes }: CaseRun): string[] {
  if (notes.some(({ code }) => code === 'assumed-owners')) return [];
  const managers = decisions.flatMap((decision) =>
    decision.rule === 'take-ownership' ? (decision.managers ?? []) : [],
  );
  const names = [...new Set(managers)].map((manager) => `\`${manager}\``).join(' and ');
  return names
    ? [`It overwrites what ${names} wrote, with no conflict; a tool or controller may set that back`]
    : [];
}

/** A request that Patchbay proposes, with its predicted end and the change that puts it in the panes. */
export function presentRequest(run: CaseRun) {
  const { strategy, patch, manager, subresource } = run.input;
  const { summary, findings } = explainCase(run);
  // Like a pasted command, the request takes its manager and subresource along when its patch goes.
  const command = strategy === 'apply' || subresource ? {} : undefined;
  const change: Partial<Case> = {
    strategy,
    patch,
    manager,
    subresource,
    command,
    lock: undefined,
    force: undefined,
  };
  return {
    label: ABOUT[strategy].label,
    verdict: presentVerdict(run),
    summary,
    effects: findings
      .filter((found) => found.kind === 'restarts-pods' || found.kind === 'refused' || destroysData(found))
      .map(({ title }) => title)
      .concat(overwritten(run)),
    commands: run.verdict && !isRefused(run.verdict) ? kubectlCommands(run) : undefined,
    change,
  };
}

export type ShownRequest = ReturnType<typeof presentRequest>;

/** With no Live, Original stands for it. A manifest with no Original means what its apply would store, removals included. */
function sidesOf(input: Case, run: CaseRun | undefined, reading: Reading | undefined): Partial<Case> {
  const { original, modified, live, strategy } = input;
  if (live === undefined) return { live: original, original: undefined };
  const isApplied = original === undefined && ABOUT[strategy].declarative && kindOf(modified);
  const isStored = run?.verdict && !isRefused(run.verdict) && run.after !== null;
  return isApplied && isStored && reading !== 'fragment' ? { modified: run.after } : {};
}

/** The one request for the change in the panes. A patch of the user's own is that request. */
export function presentRecommendation(cache: ReportCache, screen: CaseScreen, reading?: Reading) {
  const { input, ran } = analyseCase(cache, screen);
  if (input?.patch !== undefined) {
    if (!ran?.run.verdict) return undefined;
    const { before, after } = ran.run;
    const back = recommendRequest(
      { ...input, subresource: undefined, original: undefined, live: after, modified: before },
      'copy',
    );
    return { request: presentRequest(ran.run), undo: back?.request && presentRequest(back.request.run) };
  }
  const found =
    input && attempt(() => recommendRequest({ ...input, ...sidesOf(input, ran?.run, reading) }, reading));
  if (!found || found instanceof PatchError) return undefined;
  const { request, undo, ignored, ...advice } = found;
  return {
    advice: {
      ...advice,
      safety: request?.safety,
      ignored: ignored.map(({ title, message }) => `${title}. ${message}`),
    },
    request: request && presentRequest(request.run),
    undo: undo && presentRequest(undo.run),
  };
}
