import * as v from 'valibot';
import { pick, text } from './playground.ts';
import { toolScene } from './tool-scene.ts';

/** The id under which a teacher's own lesson is played. */
export const OWN_LESSON = 'own';

export const learnInputs = v.object({
  /** Empty for the list of lessons. */
  lesson: text,
  /** Counted from 1; 0 is the first step too, except in the reference, where it is the whole page. */
  step: pick,
  /** The file of a teacher's own lesson. */
  source: text,
  /** What the learner changed in this lesson's steps. */
  edits: v.optional(v.array(v.object({ step: pick, scene: toolScene })), []),
  presenting: v.optional(v.boolean(), false),
});

export type LearnInputs = v.InferOutput<typeof learnInputs>;

export const learn = (given: v.InferInput<typeof learnInputs> = {}): LearnInputs =>
  v.parse(learnInputs, given);

/** The address of a step of the course. */
export function lessonFragment({
  lesson,
  step,
  presenting,
}: Pick<LearnInputs, 'lesson'> & Partial<LearnInputs>): string {
  const isCourse = lesson !== '' && lesson !== OWN_LESSON;
  return `#${new URLSearchParams({ view: 'learn', ...(isCourse && { lesson, ...(step && { step: String(step) }), ...(presenting && { present: '1' }) }) }).toString()}`;
}
