import * as v from 'valibot';
import { pick, text } from './playground.ts';
import { toolScene } from './tool-scene.ts';

/** The id under which a teacher's own lesson is played. */
export const OWN_LESSON = 'own';

/** The id of someone else's lesson, for a recipient who has their own. */
export const RECEIVED_LESSON = 'received';

const stored = v.object({
  /** Empty for the list of lessons. */
  lesson: text,
  /** Counted from 1; 0 is the first step too, except in the reference, where it is the whole page. */
  step: pick,
  /** The file of a teacher's own lesson. */
  source: text,
  received: text,
  /** What the learner changed, in any lesson. */
  edits: v.optional(v.array(v.object({ lesson: v.optional(v.string()), step: pick, scene: toolScene })), []),
  /** The choice is empty if the learner skipped to the reveal. */
  answers: v.optional(v.array(v.object({ lesson: text, step: pick, choice: text })), []),
  presenting: v.optional(v.boolean(), false),
});

/** An edit that names no lesson belongs to the open one. */
export const learnInputs = v.pipe(
  stored,
  v.transform((inputs) => ({
    ...inputs,
    edits: inputs.edits.map((edit) => ({ ...edit, lesson: edit.lesson ?? inputs.lesson })),
  })),
);

export type LearnInputs = v.InferOutput<typeof learnInputs>;

export const learn = (given: v.InferInput<typeof learnInputs> = {}): LearnInputs =>
  v.parse(learnInputs, given);

interface Place {
  lesson: string;
  step: number;
}

export const isAt = (place: Place) => (other: Place) =>
  other.lesson === place.lesson && other.step === place.step;

/** The text of the open lesson, if that is none of the course's. */
export function lessonFile({ lesson, source, received }: LearnInputs): string | undefined {
  if (lesson === OWN_LESSON) return source;
  return lesson === RECEIVED_LESSON ? received : undefined;
}

/** Plays a file. Edits and answers belong to the file that they were made in. */
export function withLessonFile(inputs: LearnInputs, lesson: string, file: string): LearnInputs {
  const opened = { ...inputs, lesson, step: 1, presenting: false };
  if (lessonFile(opened) === file) return opened;
  return {
    ...opened,
    [lesson === OWN_LESSON ? 'source' : 'received']: file,
    edits: inputs.edits.filter((edit) => edit.lesson !== lesson),
    answers: inputs.answers.filter((answer) => answer.lesson !== lesson),
  };
}

/** What may be shared: the open step, without answers, other edits or a file that is not being played. */
export function lessonOnScreen(inputs: LearnInputs): LearnInputs {
  const source = lessonFile(inputs);
  const lesson = source === undefined ? inputs.lesson : OWN_LESSON;
  const showsStep = inputs.lesson !== '' && (inputs.lesson !== 'reference' || inputs.step > 0);
  const edits = showsStep
    ? inputs.edits.filter(isAt({ lesson: inputs.lesson, step: Math.max(inputs.step, 1) }))
    : [];
  const { step, presenting } = inputs;
  return learn({ lesson, step, presenting, source, edits: edits.map((edit) => ({ ...edit, lesson })) });
}

/** Opens what a link or a saved file holds beside the recipient's own lesson, edits and answers. */
export function receiveLesson(mine: LearnInputs, sent: LearnInputs): LearnInputs {
  const isAnothers = sent.source !== '' && mine.source !== '' && sent.source !== mine.source;
  const slot = isAnothers ? RECEIVED_LESSON : OWN_LESSON;
  const base = sent.source === '' ? mine : withLessonFile(mine, slot, sent.source);
  const renamed = (id: string) => (id === OWN_LESSON ? slot : id);
  const place = { lesson: renamed(sent.lesson), step: Math.max(sent.step, 1) };
  const edits = sent.edits.map((edit) => ({ ...edit, lesson: renamed(edit.lesson) }));
  // The step that was sent is shown as the sender saw it, edited or not.
  const untouched = base.edits.filter((edit) => ![place, ...edits].some(isAt(edit)));
  return withCleanStart({
    ...base,
    lesson: place.lesson,
    step: sent.step,
    presenting: sent.presenting,
    edits: [...untouched, ...edits],
  });
}

/** The address of a step. That of a lesson file leads somewhere only in the browser that has the file. */
export function lessonFragment({
  lesson,
  step,
  presenting,
}: Pick<LearnInputs, 'lesson'> & Partial<LearnInputs>): string {
  return `#${new URLSearchParams({ view: 'learn', ...(lesson !== '' && { lesson, ...(step && { step: String(step) }), ...(presenting && { present: '1' }) }) }).toString()}`;
}

/** What the browser's Back leaves as a whole: the list, a lesson, the reference or one of its examples. */
export const pageOf = ({ lesson, step }: LearnInputs = learn()): string =>
  lesson === 'reference' && step > 0 ? 'example' : lesson;

/** A talk begins with its questions open, whatever was answered in a rehearsal. */
export const withCleanStart = (inputs: LearnInputs): LearnInputs =>
  inputs.presenting
    ? { ...inputs, answers: inputs.answers.filter(({ lesson }) => lesson !== inputs.lesson) }
    : inputs;
