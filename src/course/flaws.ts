import { panesOnShow } from '../inputs/lesson-panes.ts';
import type { ReportCache } from '../report/cache.ts';
import type { Flaw, Lesson, LessonStep } from './format.ts';
import { brokenExpectations } from './outcome.ts';
import { problemsOf } from './pane-problems.ts';
import { resolvePointers } from './pointing.ts';
import { placed } from './proofreader.ts';

function flawsOfStep(cache: ReportCache, step: LessonStep, index: number): Flaw[] {
  const { scene, point, question } = step;
  const flaw = (tone: Flaw['tone'], message: string, line?: number) => ({
    tone,
    message: placed(line, index, message),
  });
  const isShown = (pane: string) =>
    [false, question !== undefined].some((isAsking) => panesOnShow(step, isAsking)?.includes(pane) ?? true);
  return [
    ...problemsOf(cache, scene).map(([pane, { message, range }]) =>
      flaw(
        'error',
        `${pane} cannot be read${range ? ` at its line ${range.line}` : ''}. ${message}`,
        step.line,
      ),
    ),
    ...resolvePointers(cache, scene, point).unmatched.map(({ pane, field, text, line }) =>
      flaw('error', `\`${(field ?? text)?.slice(0, 80)}\` names no line of ${pane}.`, line),
    ),
    ...point
      .filter(({ pane }) => !isShown(pane))
      .map(({ pane, line }) =>
        flaw('warning', `This points into ${pane}, which is not among its \`panes\`.`, line),
      ),
    ...brokenExpectations(cache, step).map((what) =>
      flaw('warning', `It does not do what its author expects: ${what}.`),
    ),
  ];
}

/** What is amiss in a lesson's file, and where its steps' screens are not what it says. Errors come first. */
export const flawsOf = (cache: ReportCache, { flaws, steps }: Lesson): Flaw[] =>
  [...flaws, ...steps.flatMap((step, index) => flawsOfStep(cache, step, index))].toSorted((a, b) =>
    a.tone.localeCompare(b.tone),
  );
