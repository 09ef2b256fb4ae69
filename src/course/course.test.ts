import { describe, expect, test } from 'vitest';
import { cache } from '../worker/cache.ts';
import { COURSE } from './course.ts';
import { flawsOf } from './flaws.ts';
import { brokenExpectations } from './outcome.ts';
import { resolvePointers } from './pointing.ts';
import { readLesson } from './read.ts';

describe.each([...COURSE].filter(([id]) => id !== 'talk'))('%s', (id, course) => {
  test('the engine gives what each step says, and each name finds its lines', () => {
    expect(flawsOf(cache, course)).toEqual([]);
  });

  test.each(course.steps)('$title: names its lines, and gives no later step away', ({ scene, ...step }) => {
    if (step.question) expect(step.expect).toBeDefined();
    if (String(step.panes) !== 'Why') expect(step.point).not.toEqual([]);
    if (scene.view === 'timeline') expect(scene.inputs.steps).toHaveLength(scene.inputs.at);
  });

  if (id !== 'reference')
    test('asks a question', () => expect(course.steps.some(({ question }) => question)).toBe(true));
});

test('the course has nineteen lessons, and its talk lasts 20 minutes', () => {
  expect(COURSE.size).toBe(19 + 2);
  expect(COURSE.get('talk').minutes).toBe(20);
});

const lesson = (step) => `title: T\nsummary: S\nminutes: 1\nsteps:\n  - title: One\n    text: Look.\n${step}`;

test('a lesson is not held to what kubectl reads', () => {
  const step = '{ title: Why?, text: Look., inputs: { original: { a: 1 }, modified: { a: 2 } } }';
  expect(readLesson(`title: T\nsummary: S\nminutes: 1\nsteps: [${step}]`).steps[0].title).toBe('Why?');
});

test('a wrong expectation is reported', () => {
  const { steps } = readLesson(
    lesson(
      '    inputs: {strategy: merge-patch, original: {a: 1}, modified: {a: 2}}\n    expect: {verdict: 409, sends: ["a:3"], storesNo: ["a:2"]}',
    ),
  );
  expect(brokenExpectations(cache, steps[0])).toEqual([
    'the verdict is missing, not 409',
    'it does not send `a:3`',
    'it stores `a:2`',
  ]);
});

test.each([
  ['    script: x', /^Line 7, step 1: `script` is no key here, and is ignored\. Use one of `title`/],
  ['    inputs: {stratgy: apply}', /^Line 7, step 1: `stratgy` .* Did you mean `strategy`\?$/],
  ['    inputs:\n      options: {forse: true}', /^Line 8, step 1: `forse` .* Did you mean `force`\?$/],
  ['    view: timeline\n    inputs: {steps: [{action: delete, manger: x}]}', /^Line 8.* mean `manager`/],
  ['    panes: [Results]', /^Line 7, step 1: `Results` is no pane .* Did you mean `Result`\?$/],
  ['    point: [{pane: patch, text: a}]', /^Line 7, step 1: `patch` is no pane .* mean `Patch`/],
  ['    point: [{pane: Patch}]', /needs either a `field` or a `text`/],
  [
    '    inputs: {live: {a: 1}}\n    point: [{pane: Live, field: b}]',
    /^Line 8, step 1: `b` names no line of Live/,
  ],
  [
    '    inputs: {live: {a: 1}}\n    panes: [Why]\n    point: [{pane: Live, field: a}]',
    /not among its `panes`/,
  ],
  ['    inputs: {live: "a: b: c"}', /^Line 7, step 1: Live cannot be read at its line 1\./],
  [
    '    view: timeline\n    inputs: {steps: [{action: create, body: "[a"}]}',
    /timeline’s step 1 cannot be read/,
  ],
  ['    view: webhook\n    inputs: {raw: "[a"}', /^Line 8, step 1: Raw cannot be read/],
  ['    view: schema\n    inputs: {source: {kind: Pod}}', /^Line 8, step 1: Source cannot be read/],
  ['    view: webhook\n    expect: {approach: decode}', /^Line 8.* is no approach.* mean `decoded`/],
  ['    expect: {approach: raw}', /^Line 7.*only Webhook has approaches/],
  ['    text: Again.', /^Line 7, step 1: `text` is written twice/],
  ['    inputs:\n      live: {a: 1, a: 2}', /^Line 8, step 1: `a` is written twice/],
  ['    question: {ask: Q, choices: [a, b, a], answer: a, because: B}', /^Line 7.*`a` is listed twice/],
  ['    panes: [Live, Live]', /^Line 7.*`Live` is listed twice/],
  ['    panes: []', /^Line 7, step 1: `panes` is empty/],
  ['    expect: {verdict: 200}', /^Step 1: It does not do what its author expects/],
])('a lesson opens in spite of a slip, which is named at its place: %s', (step, message) => {
  expect(flawsOf(cache, readLesson(lesson(step))).map((flaw) => flaw.message)).toEqual([
    expect.stringMatching(message),
  ]);
});

test.each([
  ['    inputs: {strategy: best}', /^Line 7, step 1: `strategy` is not valid/],
  ['    question: {ask: Q, choices: [a, b], answer: c, because: B}', /^Line 7, step 1: .*one of the choices/],
  ['  - titel: Two\n    text: T', /^Line 7, step 2: `title` is missing\. .* Did you mean `title`/],
])('a fault that stops a lesson is named at its place: %s', (step, message) => {
  expect(() => readLesson(lesson(step))).toThrow(message);
});

test.each([
  ['with plain line ends', (text) => text],
  ['as Windows saves it', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('words that YAML takes for something else stay as written, %s', (_, saved) => {
  const asked =
    '    question:\n      ask: 409\n      choices: [Yes, No, off, 1.10, null]\n      answer: No # !\n      because: B';
  expect(readLesson(saved(lesson(asked))).steps[0].question).toEqual({
    ask: '409',
    choices: ['Yes', 'No', 'off', '1.10', 'null'],
    answer: 'No',
    because: 'B',
  });
});

test.each([
  ['Live', 'items[name=b]', ['- name: b', 'port: 2']],
  ['Live', 'port', ['port: 1', 'port: 2']],
  ['Live', 'spec.items[0].port', ['port: 1']],
  ['Live', 'items[name=a,port=2]', []],
  ['Live', 'spec["example.com/tags"][=y2]', ['- y2']],
  ['Patch', 'size', ['size: 2']],
  ['Result', 'size', ['size: 1', 'size: 2']],
  ['Result', 'items[name=b].port', ['port: 2']],
])('in %s, `%s` names its lines', (pane, field, expected) => {
  const live =
    '{spec: {size: 1, example.com/tags: [x, y2], items: [{name: a, port: 1}, {name: b, port: 2}]}}';
  const inputs = `    inputs: {strategy: merge-patch, live: ${live}, patch: {spec: {size: 2}}}`;
  const [{ scene, point }] = readLesson(
    lesson(`${inputs}\n    point: [${JSON.stringify({ pane, field })}]`),
  ).steps;
  const { text = '', lines = [] } = resolvePointers(cache, scene, point).pointed[pane] ?? {};
  expect(lines.map((line) => text.split('\n')[line - 1].trim())).toEqual(expected);
});
