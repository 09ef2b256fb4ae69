import { expect, test } from 'vitest';
import { ObjectsOfKind } from './objects.ts';

test('each state lists its own latest writes, in the server’s order', () => {
  const expected = new Map();
  let objects = new ObjectsOfKind();
  const states = Array.from({ length: 200 }, (_, index) => {
    const [namespace, name] = [['a', 'a-b', 'b'][index % 3], `n${(index * 7) % 25}`];
    const object = index % 11 === 0 ? null : { index };
    objects = objects.with({ groupKind: 'Pod', namespace, name, object });
    expected.set(`${namespace}/${name}`, object);
    return [objects, new Map(expected)];
  });
  for (const [state, held] of states) {
    const listed = (prefix) =>
      [...held.keys()]
        .filter((key) => key.startsWith(prefix))
        .toSorted((a, b) => (a < b ? -1 : 1))
        .flatMap((key) => held.get(key) ?? []);
    expect(state.list()).toEqual(listed(''));
    expect(state.list('a')).toEqual(listed('a/'));
    expect(state.get('b', 'n3')).toBe(held.get('b/n3'));
  }
});
