import type { ToolScene } from '../inputs/tool-scene.ts';
import type { ReportCache } from '../report/cache.ts';
import { analyseCase } from '../report/case.ts';
import { analyseTimeline } from '../report/timeline.ts';
import type { ShownRelease } from '../report/types.ts';
import { analyseWebhook } from '../report/webhook.ts';

const UNREADABLE = 'a pane cannot be read';
const NONE = 'no result';

const listed = (results: readonly { code: number }[]) =>
  results.map(({ code }) => code || 'not sent').join(', ') || NONE;

/** `1 refused, 3 updated` */
function fatesOf({ objects }: ShownRelease): string {
  const fates = objects.map(({ fate }) => fate);
  return [...new Set(fates)]
    .toSorted()
    .map((fate) => `${fates.filter((other) => other === fate).length} ${fate}`)
    .join(', ');
}

/** A screen's answer in a few words that quote none of its input. */
export function verdictOf(cache: ReportCache, scene: ToolScene): string {
  if (scene.view === 'playground') {
    const { problems, release, ran } = analyseCase(cache, scene.inputs);
    if (release && release.plan.objects.length > 1) return fatesOf(release.shown);
    if (!ran) return Object.values(problems).some(Boolean) ? UNREADABLE : NONE;
    const { verdict, failure } = ran.run;
    if (verdict) return listed([verdict]);
    return failure ? 'the patch fails' : 'the patch applies';
  }
  if (scene.view === 'timeline') {
    const { results, problems } = analyseTimeline(cache, scene.inputs);
    const isBroken = [problems.live, problems.crd, ...problems.steps].some(Boolean);
    return isBroken ? `${listed(results)}; ${UNREADABLE}` : listed(results);
  }
  if (scene.view === 'schema') return NONE;
  return listed(analyseWebhook(cache, scene.inputs).ran?.review.approaches ?? []);
}
