import { textsOf } from './content.ts';

/** A view's inputs at one time. */
export interface Moment<Inputs> {
  inputs: Inputs;
  /** The same for all edits of one case. New, an example or a link starts another. */
  subject: number;
}

/** What Undo and Redo walk along. The last of each list is the nearest. */
export interface UndoHistory<Inputs> {
  past: Moment<Inputs>[];
  future: Moment<Inputs>[];
  subject: number;
}

export const NO_HISTORY: UndoHistory<never> = { past: [], future: [], subject: 0 };

export const MOST_UNDO_STEPS = 200;
/** Each edit of a large text keeps a copy of it. */
const MOST_UNDO_CHARACTERS = 64 * 2 ** 20;

export function withinLimits<Inputs extends object>(past: Moment<Inputs>[]): Moment<Inputs>[] {
  const recent = past.slice(-MOST_UNDO_STEPS);
  let characters = 0;
  let later: string[] = [];
  const overflowing = recent.findLastIndex(({ inputs }) => {
    const texts = textsOnce(inputs);
    characters += texts.reduce((sum, text, index) => sum + (text === later[index] ? 0 : text.length), 0);
    later = texts;
    return characters > MOST_UNDO_CHARACTERS;
  });
  return recent.slice(Math.min(overflowing + 1, recent.length - 1));
}

const knownTexts = new WeakMap<object, string[]>();

function textsOnce(inputs: object): string[] {
  const texts = knownTexts.get(inputs) ?? textsOf(inputs);
  knownTexts.set(inputs, texts);
  return texts;
}
