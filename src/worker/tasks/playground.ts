import { shortfallOf, type ObjectRole, type KindName, type Note } from '../../engine/internal.ts';
import { analyseCase, type CaseScreen, type Problems } from '../../report/case.ts';
import { nameOf, skippedIn } from '../../report/source.ts';
import type { ShownRelease, ShownRun } from '../../report/types.ts';
import { cache } from '../cache.ts';

export interface PlaygroundAnswer {
  problems: Problems;
  documents: Record<ObjectRole, { labels: string[]; picked: number; skipped?: string }>;
  /** Present where the panes hold several objects that were paired. */
  release?: ShownRelease;
  /** Present where Modified is a dropped tree. */
  tree?: { overlays: string[]; overlay: string };
  run?: ShownRun;
  /** What the workload on screen lacks, such as `no pods`. */
  shortfall?: string;
  /** Why there is no run although every pane can be read. */
  obstacle?: { message: string; needsKind: boolean };
  /** Live is one object, and there is nothing to send to it yet. */
  isLiveAlone?: boolean;
  notes: Note[];
  type?: KindName & { custom: boolean };
}

export function compute(screen: CaseScreen): PlaygroundAnswer {
  const { panes, problems, obstacle, ran, release, chosen, tree } = analyseCase(cache, screen);
  const listed = (role: ObjectRole) => ({
    labels: (release ? [] : panes[role].documents).map(({ value }) => nameOf(value) ?? 'no kind'),
    picked: panes[role].picked,
    skipped: problems[role] ? undefined : skippedIn(cache, screen[role]),
  });
  const type = ran?.run.type;
  return {
    problems,
    documents: { original: listed('original'), modified: listed('modified'), live: listed('live') },
    release: release && release.plan.objects.length > 1 ? release.shown : undefined,
    tree: tree && { overlays: tree.overlays, overlay: tree.overlay },
    run: ran?.shown,
    shortfall: shortfallOf(chosen?.pods),
    obstacle: obstacle && { message: obstacle.message, needsKind: obstacle.needs === 'kind' },
    isLiveAlone:
      obstacle?.needs !== undefined &&
      !panes.original.source &&
      nameOf(panes.live.source?.value) !== undefined,
    notes: ran?.run.notes ?? [],
    type: type && { apiVersion: type.apiVersion, kind: type.kind, custom: type.origin !== 'built-in' },
  };
}
