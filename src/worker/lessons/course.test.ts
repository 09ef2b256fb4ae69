import { describe, expect, test } from 'vitest';
import { COURSE } from './course.ts';
import { brokenExpectations, runOf } from './outcome.ts';
import { readLesson } from './read.ts';

describe.each([...COURSE].filter(([id]) => id !== 'talk'))('%s', (id, { steps }) => {
  test.each(steps)('$title: the engine gives what the step says', (step) => {
    expect(brokenExpectations(step)).toEqual([]);
    if (step.question) expect(step.expect).toBeDefined();
    const patch = step.scene.inputs.patch ?? runOf(step.scene)?.shown.patch?.text;
    for (const { text } of step.point.filter(({ pane }) => pane === 'Patch')) expect(patch).toContain(text);
  });

  if (id !== 'reference')
    test('asks a question', () => expect(steps.some(({ question }) => question)).toBe(true));
});

test('the course has fourteen lessons, and its talk lasts 20 minutes', () => {
  expect(COURSE.size).toBe(14 + 2);
  expect(COURSE.get('talk').minutes).toBe(20);
});

const lesson = (step) => `title: T\nsummary: S\nminutes: 1\nsteps:\n  - title: One\n    text: Look.\n${step}`;

test('a wrong expectation is reported', () => {
  const { steps } = readLesson(
    lesson(
      '    inputs: {strategy: merge-patch, original: {a: 1}, modified: {a: 2}}\n    expect: {verdict: 409, sends: ["a:3"], storesNo: ["a:2"]}',
    ),
  );
  expect(brokenExpectations(steps[0])).toEqual([
    'the verdict is missing, not 409',
    'it does not send `a:3`',
    'it stores `a:2`',
  ]);
});

test.each([
  ['    script: x', /`steps.0.script` is no field/],
  ['    inputs: {strategy: best}', /`steps.0.inputs.strategy` is not valid/],
  ['    question: {ask: Q, choices: [a, b], answer: c, because: B}', /one of the choices/],
])('a fault in a lesson file is named at its line: %s', (step, message) => {
  expect(() => readLesson(lesson(step))).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(message),
      range: expect.objectContaining({ line: 7 }),
    }),
  );
});
