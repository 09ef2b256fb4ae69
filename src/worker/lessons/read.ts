import * as v from 'valibot';
import {
  formatDocument,
  isObject,
  PatchError,
  readSource,
  type Json,
  type Path,
} from '../../engine/internal.ts';
import { toolScene, type ToolScene } from '../../inputs/tool-scene.ts';

const MOST_STEPS = 100;
const sentence = v.pipe(v.string(), v.nonEmpty());
const texts = v.optional(v.array(v.string()), []);

const question = v.pipe(
  v.strictObject({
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

const step = v.strictObject({
  title: sentence,
  text: sentence,
  view: v.optional(v.picklist(['playground', 'timeline', 'webhook', 'schema'])),
  inputs: v.optional(v.record(v.string(), v.unknown()), {}),
  panes: v.optional(v.array(v.string())),
  point: v.optional(v.array(v.strictObject({ pane: v.string(), text: sentence })), []),
  question: v.optional(question),
  expect: v.optional(
    v.strictObject({
      verdict: v.optional(v.union([v.number(), v.string()])),
      approach: v.optional(v.string()),
      sends: texts,
      sendsNo: texts,
      stores: texts,
      storesNo: texts,
    }),
  ),
});

const file = v.strictObject({
  title: sentence,
  summary: sentence,
  minutes: v.pipe(v.number(), v.minValue(1)),
  /** A place for YAML anchors. */
  shared: v.optional(v.unknown()),
  steps: v.pipe(v.array(step), v.minLength(1), v.maxLength(MOST_STEPS)),
});

export type LessonStep = Omit<v.InferOutput<typeof step>, 'view' | 'inputs'> & { scene: ToolScene };
export interface Lesson {
  title: string;
  summary: string;
  minutes: number;
  steps: LessonStep[];
}

const PANE_TEXTS = new Set([
  'original',
  'modified',
  'live',
  'patch',
  'crd',
  'body',
  'raw',
  'decoded',
  'mutated',
  'source',
]);

/** A pane's text may be written as the document itself. */
function withTexts(inputs: Json): Json {
  if (Array.isArray(inputs)) return inputs.map(withTexts);
  if (!isObject(inputs)) return inputs;
  return Object.fromEntries(
    Object.entries(inputs).map(([key, value]) => [
      key,
      PANE_TEXTS.has(key) && typeof value === 'object' && value
        ? formatDocument(value, 'yaml')
        : withTexts(value),
    ]),
  );
}

/** Reads a lesson file. A step that names no view goes on from the inputs of the step before it. */
export function readLesson(text: string): Lesson {
  const [source] = readSource(text);
  const validated = <S extends v.GenericSchema>(schema: S, value: unknown, base: Path): v.InferOutput<S> => {
    const read = v.safeParse(schema, value, { abortEarly: true });
    if (read.success) return read.output;
    const [issue] = read.issues;
    const path = [...base, ...(issue.path ?? []).map(({ key }) => key as string | number)];
    const problem =
      issue.expected === 'never'
        ? 'is no field of a lesson'
        : issue.input === undefined
          ? 'is missing'
          : `is not valid. ${issue.message.slice(0, 200)}`;
    throw new PatchError('invalid-input', `\`${path.join('.') || 'The lesson'}\` ${problem}.`, {
      range: source?.keyRangeOf(path) ?? source?.keyRangeOf(path.slice(0, -1)),
    });
  };
  const { title, summary, minutes, steps } = validated(file, source?.value, []);
  let last: ToolScene | undefined;
  const played = steps.map(({ view, inputs, ...rest }, index): LessonStep => {
    const base = view === undefined ? last : undefined;
    last = validated(
      toolScene,
      {
        view: view ?? last?.view ?? 'playground',
        inputs: { ...base?.inputs, ...(withTexts(inputs as Json) as object) },
      },
      ['steps', index],
    );
    return { ...rest, scene: last };
  });
  return { title, summary, minutes, steps: played };
}
