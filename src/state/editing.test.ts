import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { playground } from '../inputs/playground.ts';
import { timeline } from '../inputs/timeline.ts';
import { declareStock } from './content.ts';
import { changeAs, edit, openScene, redo, setAsideWith, undo, unlessEdited } from './editing.ts';
import { useNotices } from './notices.ts';
import { inputsOf, historyOf, useWorkbench } from './store.ts';
import { MOST_UNDO_STEPS } from './undo-history.ts';

const EXAMPLE = {
  playground: playground({ original: 'a: 1\n', modified: 'a: 2\n' }),
  timeline: timeline({ at: 1, steps: [{ action: 'apply', body: 'b: 1\n' }] }),
};
const BLANK = { playground: playground(), timeline: timeline() };
Object.values(EXAMPLE).forEach(declareStock);

let recent;
function startAfresh() {
  recent = [];
  setAsideWith((scene) => recent.push(scene));
  useWorkbench.setState({ view: 'playground', inputs: {}, histories: {} });
  useNotices.setState({ notices: [] });
}
beforeEach(startAfresh);

const shown = (view) => inputsOf(view) ?? EXAMPLE[view];
const change = (view, changed) => edit(view, { ...shown(view), ...changed }, EXAMPLE[view]);
const byHand = (how, changed) => changeAs({ byHand: how }, () => change('playground', changed));
const offered = () => useNotices.getState().notices[0]?.action;

/** The change that rewrites one of a view's texts. */
function rewriting(view, pick, rewrite) {
  const inputs = shown(view);
  if (view === 'playground') {
    const pane = ['original', 'modified', 'patch'][pick % 3];
    return { [pane]: rewrite(inputs[pane] ?? '') };
  }
  const step = inputs.steps[inputs.at - 1];
  return step
    ? { steps: inputs.steps.with(inputs.at - 1, { ...step, body: rewrite(step.body) }) }
    : { live: rewrite(inputs.live) };
}

/** Each gets a view, a number to choose by and a text that was never used before. */
const ACTIONS = {
  type: (view, pick, text) =>
    changeAs({ byHand: 'key' }, () =>
      change(
        view,
        rewriting(view, pick, (old) => old + text),
      ),
    ),
  pasteOver: (view, pick, text) =>
    change(
      view,
      rewriting(view, pick, () => text),
    ),
  fix: (view, pick) =>
    changeAs({ message: 'Done.' }, () =>
      change(
        view,
        rewriting(view, pick, () => 'c: 1\n'),
      ),
    ),
  new: (view) => changeAs({ opens: true, message: 'Cleared.' }, () => change(view, BLANK[view])),
  example: (view) => changeAs({ opens: true }, () => change(view, EXAMPLE[view])),
  link: (view, _, text) => openScene({ view, inputs: { ...BLANK[view], live: text } }, 'Opened.'),
  reopen: (_, pick) => recent.length > 0 && openScene(recent[pick % recent.length], 'Reopened.'),
  dropPatch: () => change('playground', { patch: null }),
  choose: (_, pick) => change('playground', { strategy: pick % 2 ? 'apply' : 'merge-patch' }),
  addStep: (_, __, body) =>
    change('timeline', { steps: [...shown('timeline').steps, { action: 'apply', manager: '', body }] }),
  deleteStep: (_, pick) => change('timeline', { steps: shown('timeline').steps.toSpliced(pick % 3, 1) }),
  goToStep: (_, pick) => change('timeline', { at: pick % 4 }),
  undo: (view) => undo(view),
  redo: (view) => redo(view),
  pressNotice: () => offered()?.run(),
  reload: () => useWorkbench.setState({ histories: {} }),
};

test('no walk over the actions loses typed text: it is on screen or in Recent, whatever became of Undo', () => {
  const move = fc.tuple(
    fc.constantFrom(...Object.keys(ACTIONS)),
    fc.constantFrom('playground', 'timeline'),
    fc.nat(20),
  );
  fc.assert(
    fc.property(fc.array(move, { maxLength: 60, size: 'max' }), (moves) => {
      startAfresh();
      const typed = [];
      moves.forEach(([action, view, pick], index) => {
        const word = `<${String.fromCodePoint(0x4e00 + index).repeat(10)}>`;
        ACTIONS[action](view, pick, `${word}: 1\n`);
        if (['type', 'pasteOver', 'link', 'addStep'].includes(action)) typed.push(word);
        const reachable = JSON.stringify([useWorkbench.getState().inputs, recent]);
        expect(typed.filter((each) => !reachable.includes(each))).toEqual([]);
      });
    }),
    { seed: 10, numRuns: 400 },
  );
});

test('a run of keys in one pane is one step, which a pause or another pane ends', () => {
  vi.useFakeTimers();
  for (const live of ['x', 'xy']) byHand('key', { live });
  vi.advanceTimersByTime(2000);
  byHand('key', { live: 'xyz' });
  byHand('key', { crd: 'q' });
  vi.useRealTimers();
  const afterUndo = () => (undo('playground'), shown('playground').live + shown('playground').crd);
  expect([afterUndo(), afterUndo(), afterUndo()]).toEqual(['xyz', 'xy', '']);
});

test('undoing a slip sets nothing aside', () => {
  byHand('key', { modified: 'a: 23\n' });
  undo('playground');
  expect(recent).toEqual([]);
});

test('looking around is no step, and keeps Redo', () => {
  byHand('block', { live: 'c: 1' });
  undo('playground');
  change('playground', { tab: 'compare', detail: 'whole' });
  expect(historyOf('playground').past).toEqual([]);
  redo('playground');
  expect(shown('playground').live).toBe('c: 1');
});

test('a notice’s Undo goes with the next edit', () => {
  ACTIONS.new('playground');
  expect(offered().label).toBe('Undo');
  byHand('block', { live: 'c: 1' });
  expect(offered()).toBeUndefined();
});

test('an example is not worth setting aside, nor is adding to a text', () => {
  ACTIONS.new('playground');
  change('playground', { live: 'c: 1\n' });
  change('playground', { live: 'c: 1\nd: 2\n' });
  expect(recent).toEqual([]);
});

test('another case has another subject, and Undo brings the old one back', () => {
  byHand('block', { live: 'c: 1' });
  const { subject } = historyOf('playground');
  ACTIONS.new('playground');
  expect(historyOf('playground').subject).not.toBe(subject);
  undo('playground');
  expect(historyOf('playground').subject).toBe(subject);
});

test('Undo keeps to its limits of steps and memory', () => {
  for (let index = 0; index < MOST_UNDO_STEPS + 5; index++) byHand('block', { live: `a: ${index}` });
  expect(historyOf('playground').past).toHaveLength(MOST_UNDO_STEPS);
  for (let index = 0; index < 12; index++) byHand('block', { live: `${index}`.padEnd(7 * 2 ** 20) });
  expect(historyOf('playground').past).toHaveLength(9);
});

test('an answer for inputs that were edited meanwhile is dropped', async () => {
  byHand('block', { live: 'c: 1' });
  expect(await unlessEdited(Promise.resolve('fix'))).toBe('fix');
  const answer = unlessEdited(Promise.resolve('fix'));
  byHand('key', { live: 'c: 12' });
  expect(await answer).toBeUndefined();
});
