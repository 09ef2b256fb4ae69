import type { Lesson } from './format.ts';
import { readLesson } from './read.ts';

// With a type argument, Vitest would cache this list and miss a new lesson.
const FILES: Record<string, string> = import.meta.glob('../lessons/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const TALK_PARTS = ['five-strategies', 'lists', 'finalizer-race', 'three-objects', 'field-managers'];

/** A file's number gives its place, and the rest of its name its id, which links depend on. */
const lessons = new Map(
  Object.keys(FILES)
    .toSorted()
    .map((path) => [/([a-z][a-z-]*)\.yaml$/.exec(path)?.[1] ?? '', readLesson(FILES[path] ?? '')]),
);
const parts = TALK_PARTS.flatMap((id) => lessons.get(id) ?? []);

const talk: Lesson = {
  title: 'The talk',
  summary: 'Five of the lessons in a row, for a projector.',
  minutes: parts.reduce((sum, { minutes }) => sum + minutes, 0),
  steps: parts.flatMap(({ steps }) => steps),
  flaws: [],
};

export const COURSE: ReadonlyMap<string, Lesson> = new Map([...lessons, ['talk', talk]]);
