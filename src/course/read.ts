import type * as v from 'valibot';
import {
  APPROACH_NAMES,
  formatDocument,
  isObject,
  readSource,
  repeatedKeys,
  type Json,
  type JsonObject,
  type Path,
} from '../engine/internal.ts';
import { toolScene, type ToolScene } from '../inputs/tool-scene.ts';
import {
  lessonFormat,
  PANES,
  type Lesson,
  type LessonStep,
  type Pointer,
  type stepFormat,
} from './format.ts';
import { Proofreader, quoted } from './proofreader.ts';

type WrittenStep = v.InferOutput<typeof stepFormat>;

const PANE_TEXT = /^(original|modified|live|patch|crd|body|raw|decoded|mutated|source|settings)$/;

/** Lesson files of earlier releases know Cluster by its old heading. */
const headingOf = (pane: string) => (pane === 'CRD' ? 'Cluster' : pane);

/** A pane's text may be written as the document itself. */
function withTexts(inputs: Json): Json {
  if (Array.isArray(inputs)) return inputs.map(withTexts);
  if (!isObject(inputs)) return inputs;
  return Object.fromEntries(
    Object.entries(inputs).map(([key, value]) => [
      key,
      PANE_TEXT.test(key) && typeof value === 'object' && value
        ? formatDocument(value, 'yaml')
        : withTexts(value),
    ]),
  );
}

/** A step that names no view goes on from the inputs of the step before it. */
function readScene(reader: Proofreader, step: WrittenStep, at: Path, last?: ToolScene): ToolScene {
  const view = step.view ?? last?.view ?? 'playground';
  const shape = toolScene.options.find(({ entries }) => entries.view.literal === view)?.entries.inputs;
  const own = shape && reader.tidy(shape, withTexts(step.inputs as Json), [...at, 'inputs']);
  const inherited = step.view === undefined ? last?.inputs : undefined;
  return reader.require(toolScene, { view, inputs: { ...inherited, ...(own as JsonObject) } }, at);
}

function readPanes(reader: Proofreader, step: WrittenStep, at: Path, known: string[]) {
  const panes = step.panes?.map(headingOf);
  const path = [...at, 'panes'];
  if (panes?.length === 0)
    reader.warn(path, '`panes` is empty, so all are shown. Name some, or leave it out.');
  return (
    panes &&
    reader
      .distinct(path, panes)
      .filter((pane) => reader.knows([...path, panes.indexOf(pane)], 'pane of this view', pane, known))
  );
}

const readQuestion = (reader: Proofreader, { question }: WrittenStep, at: Path) =>
  question && { ...question, choices: reader.distinct([...at, 'question', 'choices'], question.choices) };

function readExpectation(reader: Proofreader, { expect }: WrittenStep, at: Path, { view }: ToolScene) {
  if (expect?.approach === undefined) return expect;
  const path = [...at, 'expect', 'approach'];
  if (view !== 'webhook') reader.warn(path, '`approach` is ignored: only Webhook has approaches.');
  else if (reader.knows(path, 'approach', expect.approach, Object.keys(APPROACH_NAMES))) return expect;
  return { ...expect, approach: undefined };
}

function readPointers(reader: Proofreader, { point }: WrittenStep, at: Path, known: string[]): Pointer[] {
  return point.flatMap(({ pane: panes, ...name }, index) => {
    const path = [...at, 'point', index];
    if ((name.field === undefined) === (name.text === undefined)) {
      reader.warn(path, 'This pointer is ignored. It needs either a `field` or a `text`.');
      return [];
    }
    return [panes]
      .flat()
      .map(headingOf)
      .filter((pane) => reader.knows([...path, 'pane'], 'pane of this view', pane, known))
      .map((pane) => ({ pane, ...name, line: reader.lineOf(path) }));
  });
}

/** Result's own folding would hide a named line that does not change, so the step's takes its place. */
function withWholeResult(scene: ToolScene, point: Pointer[]): ToolScene {
  const folds = 'detail' in scene.inputs && scene.inputs.detail === 'changes';
  return folds && point.some(({ pane }) => pane === 'Result')
    ? ({ ...scene, inputs: { ...scene.inputs, detail: 'whole' } } as ToolScene)
    : scene;
}

export function readLesson(text: string): Lesson {
  const [source] = readSource(text, { isOwnFormat: true });
  const reader = new Proofreader(text, source);
  for (const path of repeatedKeys(text, { isOwnFormat: true }))
    reader.warn(path, `${quoted(String(path.at(-1)))} is written twice, and only the last counts.`);
  const tidied = source && reader.tidy(lessonFormat, source.value, []);
  const { title, summary, minutes, steps } = reader.require(lessonFormat, tidied, []);
  let last: ToolScene | undefined;
  const played = steps.map((step, index): LessonStep => {
    const at = ['steps', index];
    last = readScene(reader, step, at, last);
    const known = PANES[last.view];
    const panes = readPanes(reader, step, at, known);
    const point = readPointers(reader, step, at, known);
    const { view: _view, inputs: _inputs, ...words } = step;
    return {
      ...words,
      panes,
      point,
      question: readQuestion(reader, step, at),
      expect: readExpectation(reader, step, at, last),
      scene: withWholeResult(last, point),
      line: reader.lineOf([...at, 'inputs']),
    };
  });
  return { title, summary, minutes, steps: played, flaws: reader.flaws };
}
