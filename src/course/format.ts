import * as v from 'valibot';
import type { ToolScene } from '../inputs/tool-scene.ts';

const MOST_STEPS = 100;
const sentence = v.pipe(v.string(), v.nonEmpty());
const texts = v.optional(v.array(v.string()), []);

/** The headings by which a step asks for each view's panes. */
export const PANES: Record<ToolScene['view'], string[]> = {
  playground: ['Original', 'Modified', 'Live', 'Cluster', 'Objects', 'Answer', 'Patch', 'Result', 'Why'],
  timeline: ['Steps', 'Step', 'Live', 'Cluster', 'Ownership', 'Patch', 'Result', 'Findings'],
  webhook: ['Raw', 'Go types', 'Decoded', 'Mutated', 'Cluster', 'Approaches', 'Findings'],
  schema: ['Source', 'Fields', 'Check', 'What if', 'Export'],
};

const question = v.pipe(
  v.object({
    ask: sentence,
    choices: v.pipe(v.array(sentence), v.minLength(2), v.maxLength(9)),
    answer: sentence,
    because: sentence,
  }),
  v.forward(
    v.check(({ choices, answer }) => choices.includes(answer), 'The answer must be one of the choices'),
    ['answer'],
  ),
);

const pointer = v.object({
  pane: v.union([v.string(), v.array(v.string())]),
  field: v.optional(sentence),
  text: v.optional(sentence),
});

export const stepFormat = v.object({
  title: sentence,
  text: sentence,
  view: v.optional(v.picklist(['playground', 'timeline', 'webhook', 'schema'])),
  inputs: v.optional(v.record(v.string(), v.unknown()), {}),
  panes: v.optional(v.array(v.string())),
  point: v.optional(v.array(pointer), []),
  question: v.optional(question),
  expect: v.optional(
    v.object({
      verdict: v.optional(v.union([v.number(), v.string()])),
      pods: v.optional(v.number()),
      approach: v.optional(v.string()),
      sends: texts,
      sendsNo: texts,
      stores: texts,
      storesNo: texts,
    }),
  ),
});

export const lessonFormat = v.object({
  title: sentence,
  summary: sentence,
  minutes: v.pipe(v.number(), v.minValue(1)),
  /** A place for YAML anchors. */
  shared: v.optional(v.unknown()),
  steps: v.pipe(v.array(stepFormat), v.minLength(1), v.maxLength(MOST_STEPS)),
});

/** Names lines of a pane: those of a field, or those that contain a text. */
export interface Pointer {
  pane: string;
  field?: string;
  text?: string;
  /** Where it stands in the lesson's file. */
  line?: number;
}

export interface LessonStep extends Omit<v.InferOutput<typeof stepFormat>, 'view' | 'inputs' | 'point'> {
  scene: ToolScene;
  point: Pointer[];
  /** Where its inputs stand in the lesson's file. */
  line?: number;
}

/** A fault with which a lesson still opens. */
export interface Flaw {
  tone: 'error' | 'warning';
  message: string;
}

export interface Lesson {
  title: string;
  summary: string;
  minutes: number;
  steps: LessonStep[];
  flaws: Flaw[];
}
