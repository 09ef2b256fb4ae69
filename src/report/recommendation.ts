import {
  ABOUT,
  attempt,
  explainCase,
  isRefused,
  kubectlCommands,
  PatchError,
  recommendRequest,
  type Case,
  type CaseRun,
  type Reading,
} from '../engine/internal.ts';
import { readCase, type CaseTexts } from './case.ts';
import type { Desk } from './desk.ts';
import { presentVerdict } from './run.ts';

/** A request that Patchbay proposes, with its predicted end and the change that puts it in the panes. */
export function presentRequest(run: CaseRun) {
  const { strategy, patch, manager, subresource } = run.input;
  const { summary, findings } = explainCase(run);
  const change: Partial<Case> = { strategy, patch, manager, subresource, lock: undefined, force: undefined };
  return {
    label: ABOUT[strategy].label,
    verdict: presentVerdict(run),
    summary,
    effects: findings
      .filter(({ kind }) => kind === 'restarts-pods' || kind === 'refused')
      .map(({ title }) => title),
    commands: run.verdict && !isRefused(run.verdict) ? kubectlCommands(run) : undefined,
    change,
  };
}

export type ShownRequest = ReturnType<typeof presentRequest>;

/** The one request for the change in the panes. With no Live, Original stands for it. */
export function presentRecommendation(desk: Desk, texts: CaseTexts, reading?: Reading) {
  const { input } = readCase(desk, texts);
  const sides = input?.live === undefined ? { live: input?.original, original: undefined } : {};
  const found = input && attempt(() => recommendRequest({ ...input, ...sides }, reading));
  if (!found || found instanceof PatchError) return undefined;
  const { request, undo, ...rest } = found;
  return {
    ...rest,
    request: request && { ...presentRequest(request.run), safety: request.safety },
    undo: undo && presentRequest(undo.run),
  };
}
