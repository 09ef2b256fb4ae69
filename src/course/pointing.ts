import type { Json } from '../engine/internal.ts';
import type { ToolScene } from '../inputs/tool-scene.ts';
import type { ReportCache } from '../report/cache.ts';
import { indexOfSource, type LineIndex } from '../report/line-index.ts';
import { presentExports } from '../report/schema-exports.ts';
import { readPane } from '../report/source.ts';
import type { LineSpan, PointedLines } from '../report/types.ts';
import { analyseWebhook } from '../report/webhook.ts';
import { fieldsNamed } from './field-names.ts';
import type { Pointer } from './format.ts';
import { runOf } from './outcome.ts';

/** The text of each of a scene's editors. */
function textsOf(cache: ReportCache, scene: ToolScene): Record<string, string | undefined> {
  const shown = runOf(cache, scene)?.shown;
  const outcome = { Patch: shown?.patch?.text, Result: shown?.result.text };
  switch (scene.view) {
    case 'playground': {
      const { original, modified, live, crd, patch } = scene.inputs;
      const own = { Original: original, Modified: modified, Live: live, Cluster: crd };
      return { ...own, ...outcome, Patch: outcome.Patch ?? patch ?? undefined };
    }
    case 'timeline': {
      const { live, crd, steps, at } = scene.inputs;
      return { Live: live, Cluster: crd, Step: steps[at - 1]?.body, ...outcome };
    }
    case 'webhook': {
      const { raw, goTypes, crd } = scene.inputs;
      const { decoded, mutated } = analyseWebhook(cache, scene.inputs).texts;
      return { Raw: raw, 'Go types': goTypes, Cluster: crd, Decoded: decoded, Mutated: mutated };
    }
    default:
      return { Source: scene.inputs.source, Export: presentExports(cache, scene.inputs)?.crd };
  }
}

/** Result is a diff, so a field may be on either side of it. */
function documentsIn(
  cache: ReportCache,
  scene: ToolScene,
  pane: string,
  text: string,
): [Json, LineIndex | undefined][] {
  const ran = pane === 'Result' && runOf(cache, scene);
  if (!ran) return readPane(cache, text).documents.map((source) => [source.value, indexOfSource(source)]);
  return [
    [ran.run.before, ran.runPanes.before?.index],
    [ran.run.after, ran.runPanes.result?.index],
  ];
}

const linesIn = ({ line, endLine }: LineSpan) =>
  Array.from({ length: endLine - line + 1 }, (_, at) => line + at);

function linesNamed(
  cache: ReportCache,
  scene: ToolScene,
  { pane, field, text: sought = '' }: Pointer,
  text: string,
): number[] {
  if (field === undefined)
    return text.split('\n').flatMap((line, at) => (line.includes(sought) ? at + 1 : []));
  return documentsIn(cache, scene, pane, text)
    .flatMap(([document, index]) => fieldsNamed(document, field).flatMap((path) => index?.spanOf(path) ?? []))
    .flatMap(linesIn);
}

/** The lines that a step names in each pane, and the pointers that name none. */
export function resolvePointers(cache: ReportCache, scene: ToolScene, point: readonly Pointer[]) {
  const texts = point.length > 0 ? textsOf(cache, scene) : {};
  const pointed: PointedLines = {};
  const unmatched: Pointer[] = [];
  for (const pointer of point) {
    const text = texts[pointer.pane] ?? '';
    const lines = linesNamed(cache, scene, pointer, text);
    const all = new Set([...(pointed[pointer.pane]?.lines ?? []), ...lines]);
    if (lines.length === 0) unmatched.push(pointer);
    else pointed[pointer.pane] = { text, lines: [...all].toSorted((a, b) => a - b) };
  }
  return { pointed, unmatched };
}
