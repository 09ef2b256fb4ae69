import type { ToolScene } from '../../inputs/tool-scene.ts';
import { analyseCase } from '../../report/case.ts';
import { analyseTimeline } from '../../report/timeline.ts';
import { analyseWebhook } from '../../report/webhook.ts';
import { desk } from '../desk.ts';

const UNREADABLE = 'a pane cannot be read';
const NONE = 'no result';

const listed = (results: readonly { code: number }[]) =>
  results.map(({ code }) => code || 'not sent').join(', ') || NONE;

/** A screen's answer in a few words that quote none of its input. */
export function verdictOf(scene: ToolScene): string {
  if (scene.view === 'playground') {
    const { input, ran } = analyseCase(desk, scene.inputs);
    if (!ran) return input ? NONE : UNREADABLE;
    const { verdict, failure } = ran.run;
    if (verdict) return listed([verdict]);
    return failure ? 'the patch fails' : 'the patch applies';
  }
  if (scene.view === 'timeline') {
    const { results, problems } = analyseTimeline(desk, scene.inputs);
    const isBroken = [problems.live, problems.crd, ...problems.steps].some(Boolean);
    return isBroken ? `${listed(results)}; ${UNREADABLE}` : listed(results);
  }
  if (scene.view === 'schema') return NONE;
  return listed(analyseWebhook(desk, scene.inputs).ran?.review.approaches ?? []);
}
