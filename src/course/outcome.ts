import { compactJson, type Json } from '../engine/internal.ts';
import type { ToolScene } from '../inputs/tool-scene.ts';
import type { ReportCache } from '../report/cache.ts';
import { analyseCase } from '../report/case.ts';
import { analyseTimeline } from '../report/timeline.ts';
import { analyseWebhook } from '../report/webhook.ts';
import { presentWhatIf } from '../report/what-if.ts';
import type { LessonStep } from './format.ts';

export const runOf = (cache: ReportCache, scene: ToolScene) =>
  scene.view === 'playground'
    ? analyseCase(cache, scene.inputs).ran
    : scene.view === 'timeline'
      ? analyseTimeline(cache, scene.inputs).ran
      : undefined;

function outcomeOf(
  cache: ReportCache,
  scene: ToolScene,
  approach = 'today',
): { verdict?: number | string; sent?: Json; stored?: Json } {
  if (scene.view === 'schema') {
    const tried = presentWhatIf(cache, scene.inputs);
    const trial = tried?.after ?? tried?.before;
    return { verdict: trial?.outcome, stored: trial?.value };
  }
  if (scene.view === 'webhook') {
    const result = analyseWebhook(cache, scene.inputs).ran?.review.approaches.find(
      (other) => other.approach === approach,
    );
    return {
      verdict: result?.code,
      sent: result?.operations.map(({ operation }) => operation as Json),
      stored: result?.stored,
    };
  }
  const run = runOf(cache, scene)?.run;
  return { verdict: run?.verdict?.code, sent: run?.request?.body, stored: run?.after };
}

/** Compact JSON without its quotes, less the records of who wrote what, which repeat old values. */
const searchable = (value: Json = null) =>
  JSON.stringify(JSON.parse(compactJson(value)), (key, child: unknown) =>
    key === 'managedFields' || key.endsWith('/last-applied-configuration') ? undefined : child,
  ).replaceAll(/\\?"/g, '');

/** Where the engine contradicts what a step says that it will show. */
export function brokenExpectations(cache: ReportCache, { scene, expect }: LessonStep): string[] {
  if (!expect) return [];
  const { verdict, sent, stored } = outcomeOf(cache, scene, expect.approach);
  const pods =
    scene.view === 'playground' ? analyseCase(cache, scene.inputs).chosen?.pods?.created : undefined;
  const broken = (wanted: string[], value: Json | undefined, isThere: boolean, claim: string) =>
    wanted
      .filter((text) => searchable(value).includes(text) !== isThere)
      .map((text) => `${claim} \`${text}\``);
  return [
    ...(expect.verdict === undefined || expect.verdict === verdict
      ? []
      : [`the verdict is ${verdict ?? 'missing'}, not ${expect.verdict}`]),
    ...(expect.pods === undefined || expect.pods === pods
      ? []
      : [`it gets ${pods ?? 'no'} pods, not ${expect.pods}`]),
    ...broken(expect.sends, sent, true, 'it does not send'),
    ...broken(expect.sendsNo, sent, false, 'it sends'),
    ...broken(expect.stores, stored, true, 'it does not store'),
    ...broken(expect.storesNo, stored, false, 'it stores'),
  ];
}
