import { expect, test } from 'vitest';
import { describeDirectives, linkPlace, patchSources } from '../internal.ts';
import { app, configMap, deployment, node, ran } from '../testing/objects.ts';

test('lines are matched by merge key, not by position', () => {
  const live = deployment({ containers: [{ name: 'proxy', image: 'proxy:1' }, app()] });
  const run = ran({
    strategy: 'strategic-merge-patch',
    original: deployment(),
    modified: deployment({ containers: [app({ image: 'web:2' })] }),
    live,
  });
  const image = (index) => ['spec', 'template', 'spec', 'containers', index, 'image'];
  const { places, message } = linkPlace(run, { role: 'modified', path: image(0) });
  expect(places).toEqual(
    expect.arrayContaining([
      { role: 'live', path: image(1) },
      { role: 'patch', path: image(0) },
      { role: 'result', path: image(1) },
    ]),
  );
  expect(message).toBe('is set by the request.');
});

test('a directive says what it does to this object', () => {
  const notes = describeDirectives(
    ran({ strategy: 'strategic-merge-patch', original: node(['a/a', 'a/b']), modified: node(['a/b']) }),
  );
  expect(notes.map(({ message }) => message)).toContain(
    'Removes `a/a` from `finalizers` and leaves the others.',
  );
});

test('each entry of kubectl’s patch names the diff that it came from', () => {
  const run = ran({
    strategy: 'kubectl-apply',
    original: configMap({ a: '1', b: '1' }),
    modified: configMap({ a: '1' }),
    live: configMap({ a: '2', b: '1' }),
  });
  expect(patchSources(run)).toEqual(
    expect.arrayContaining([
      { path: ['data', 'a'], source: 'live-to-modified' },
      { path: ['data', 'b'], source: 'original-to-modified' },
    ]),
  );
});
