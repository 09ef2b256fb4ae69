import type { ToolScene } from '../inputs/tool-scene.ts';
import type { ReportCache } from '../report/cache.ts';
import { analyseCase } from '../report/case.ts';
import { analyseSchema } from '../report/schema.ts';
import { analyseTimeline } from '../report/timeline.ts';
import type { Problem } from '../report/types.ts';
import { analyseWebhook } from '../report/webhook.ts';

function problemsByPane(cache: ReportCache, scene: ToolScene): Record<string, Problem | undefined> {
  switch (scene.view) {
    case 'playground': {
      const { original, modified, live, patch, crd } = analyseCase(cache, scene.inputs).problems;
      return { Original: original, Modified: modified, Live: live, Patch: patch, Cluster: crd };
    }
    case 'timeline': {
      const { live, crd, steps } = analyseTimeline(cache, scene.inputs).problems;
      const bodies = steps.map((problem, index) => [`The timeline’s step ${index + 1}`, problem] as const);
      return { Live: live, Cluster: crd, ...Object.fromEntries(bodies) };
    }
    case 'webhook': {
      const { raw, goTypes, decoded, mutated, crd } = analyseWebhook(cache, scene.inputs).problems;
      return { Raw: raw, 'Go types': goTypes, Decoded: decoded, Mutated: mutated, Cluster: crd };
    }
    default:
      return { Source: analyseSchema(cache, scene.inputs).problem };
  }
}

/** The panes whose texts cannot be read, whether or not the step shows them. */
export const problemsOf = (cache: ReportCache, scene: ToolScene): [pane: string, Problem][] =>
  Object.entries(problemsByPane(cache, scene)).filter(
    (entry): entry is [string, Problem] => entry[1] !== undefined,
  );
