import { expect, test } from 'vitest';
import { learn, lessonFile, lessonOnScreen, receiveLesson, withLessonFile } from './learn.ts';

const edit = (lesson, step, live) => ({ lesson, step, scene: { view: 'playground', inputs: { live } } });
const editsOf = ({ edits }) =>
  edits.map(({ lesson, step, scene }) => `${lesson} ${step} ${scene.inputs.live}`);
const MINE = learn({
  lesson: 'lists',
  step: 2,
  source: 'my file',
  edits: [edit('own', 1, 'a'), edit('lists', 1, 'b'), edit('lists', 2, 'c')],
  answers: [{ lesson: 'own', step: 1, choice: 'x' }],
});

test('an edit that names no lesson, as the first release stored it, belongs to the open one', () => {
  expect(editsOf(learn({ lesson: 'lists', edits: [edit(undefined, 3, 'a')] }))).toEqual(['lists 3 a']);
});

test('only the step on screen is shared', () => {
  expect(lessonOnScreen(MINE)).toEqual(learn({ lesson: 'lists', step: 2, edits: [edit('lists', 2, 'c')] }));
  expect(lessonOnScreen({ ...MINE, lesson: '', step: 0 })).toEqual(learn());
});

test('someone else’s lesson opens beside your own, and is passed on as it came', () => {
  const sent = learn({ lesson: 'own', step: 1, source: 'their file', edits: [edit('own', 1, 'd')] });
  const opened = receiveLesson(MINE, sent);
  expect(lessonFile(opened)).toBe('their file');
  expect(opened).toMatchObject({ source: 'my file', answers: MINE.answers });
  expect(editsOf(opened)).toEqual([...editsOf(MINE), 'received 1 d']);
  expect(lessonOnScreen(opened)).toEqual(sent);
});

test('a step of the course opens as it was sent, and other edits stay', () => {
  const opened = receiveLesson(MINE, learn({ lesson: 'lists', step: 1, source: 'their file' }));
  expect(opened.source).toBe('my file');
  expect(editsOf(opened)).toEqual(['own 1 a', 'lists 2 c']);
});

test('edits and answers stay with the file that they were made in', () => {
  expect(withLessonFile(MINE, 'own', 'my file')).toMatchObject({ edits: MINE.edits, answers: MINE.answers });
  const other = withLessonFile(MINE, 'own', 'another file');
  expect([editsOf(other), other.answers]).toEqual([['lists 1 b', 'lists 2 c'], []]);
});
