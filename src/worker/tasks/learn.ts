import { attempt, summarize, PatchError } from '../../engine/internal.ts';
import { OWN_LESSON } from '../../inputs/learn.ts';
import type { ToolScene } from '../../inputs/tool-scene.ts';
import { COURSE } from '../../course/course.ts';
import { flawsOf } from '../../course/flaws.ts';
import type { Lesson, Pointer } from '../../course/format.ts';
import { runOf } from '../../course/outcome.ts';
import { resolvePointers } from '../../course/pointing.ts';
import { readLesson } from '../../course/read.ts';
import { cache } from '../cache.ts';
import { whatIf } from './schema.ts';

export const contents = (_: null) =>
  [...COURSE].map(([id, { title, summary, minutes, steps }]) => ({
    id,
    title,
    summary,
    minutes,
    steps: steps.length,
  }));

export function open({ lesson: id, source }: { lesson: string; source: string }): {
  lesson?: Lesson;
  problem?: string;
} {
  if (id !== OWN_LESSON)
    return COURSE.has(id)
      ? { lesson: COURSE.get(id) }
      : { problem: `There is no lesson \`${id.slice(0, 60)}\`.` };
  if (source === '')
    return { problem: 'There is no lesson file here. Open one, or ask for the link that Share makes.' };
  const lesson = attempt(() => readLesson(source));
  if (lesson instanceof PatchError)
    return {
      problem: `This lesson cannot be opened. ${lesson.range ? `Line ${lesson.range.line}: ` : ''}${lesson.message}`,
    };
  return { lesson: { ...lesson, flaws: flawsOf(cache, lesson) } };
}

export const pointed = ({ scene, point }: { scene: ToolScene; point: Pointer[] }) =>
  resolvePointers(cache, scene, point).pointed;

/** Each entry of the reference with its example worked out. */
export const reference = (_: null) =>
  (COURSE.get('reference')?.steps ?? []).map(({ title, text, scene }) => {
    const ran = runOf(cache, scene);
    const trial = scene.view === 'schema' ? whatIf(scene.inputs)?.after : undefined;
    return {
      title,
      text,
      patch: ran?.shown.patch && {
        ...ran.shown.patch,
        text: scene.view === 'playground' ? scene.inputs.patch : undefined,
      },
      value: trial?.value,
      effect: ran ? summarize(ran.run) : `Two managers each apply their own entry. ${trial?.message}`,
    };
  });
