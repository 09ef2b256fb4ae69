import { differingSpan } from '../engine/internal.ts';

/** Inputs that say where one is looking. Changing them is no edit. */
const VIEWING = new Set([
  'at',
  'tab',
  'chosen',
  'overlay',
  'task',
  'detail',
  'format',
  'search',
  'field',
  'lesson',
  'step',
  'presenting',
  'answers',
]);
const PANES = /\.(original|modified|live|patch|crd|body|raw|goTypes|decoded|mutated|source|settings)$/;

function* leavesOf(value: unknown, path: string): Generator<[string, unknown]> {
  if (value === undefined || value === null) return;
  if (typeof value !== 'object') return yield [path, value];
  for (const [key, inner] of Object.entries(value))
    if (!(path.endsWith('inputs') && VIEWING.has(key))) yield* leavesOf(inner, `${path}.${key}`);
}

/** What any view's inputs hold, by path. It names no view, so a new input is looked after unasked. */
const contentOf = (inputs: object) => new Map(leavesOf(inputs, 'inputs'));

export function changedPaths(before: object, after: object): string[] {
  const [old, fresh] = [contentOf(before), contentOf(after)];
  return [...new Set([...old.keys(), ...fresh.keys()])].filter((path) => old.get(path) !== fresh.get(path));
}

export const sameContent = (one: object, other: object): boolean => changedPaths(one, other).length === 0;

/** What was typed or pasted. Outside the known panes, a single word is taken for a choice. */
export function textsOf(inputs: object): string[] {
  return [...contentOf(inputs)].flatMap(([path, value]) =>
    typeof value === 'string' && /\S/.test(value) && (PANES.test(path) || /\s/.test(value)) ? [value] : [],
  );
}

const stock = new Set<string>();

/** The texts of an example are always to hand, so replacing them loses nothing. */
export function declareStock(inputs: object): void {
  for (const text of textsOf(inputs)) stock.add(text);
}

export const ownTextsOf = (inputs: object): string[] => textsOf(inputs).filter((text) => !stock.has(text));

/** Whether `before` has a text of the user's own from which `after` lacks more than `slack` characters. */
export function losesText(before: object, after: object, slack = 0): boolean {
  const remaining = new Set(textsOf(after));
  const earlier = new Set(textsOf(before));
  const candidates = [...remaining].filter((text) => !earlier.has(text));
  const survivesIn = (old: string, fresh: string) => {
    const { start, oldEnd } = differingSpan(old, fresh);
    return oldEnd - start <= slack && oldEnd - start < old.length;
  };
  return ownTextsOf(before).some(
    (text) => !remaining.has(text) && !candidates.some((candidate) => survivesIn(text, candidate)),
  );
}
