import { expect, test } from 'vitest';
import { explainCase } from '../../index.ts';
import { app, configMap, deployment, findingsOf, object, podPatch, ran } from '../../testing/objects.ts';

const TWO_WAY = ['json-patch', 'merge-patch', 'strategic-merge-patch'];
const ALL = [...TWO_WAY, 'kubectl-apply', 'apply'];
const missesOf = (input) =>
  findingsOf(input).filter(({ severity, kind }) => severity !== 'info' && kind !== 'unsafe-in-a-race');
const summaryOf = (input) => explainCase(ran(input)).summary;
const placed = deployment({ nodeSelector: { disk: 'ssd' }, containers: [app(), app({ name: 'proxy' })] });

test.each([
  ['a `null` in a manifest', { strategy: 'kubectl-apply', modified: deployment({ nodeSelector: null }) }],
  ['a `null` in a patch', { strategy: 'merge-patch', patch: podPatch({ nodeSelector: null }) }],
  [
    '`$patch: replace`',
    { strategy: 'strategic-merge-patch', patch: podPatch({ containers: [app(), { $patch: 'replace' }] }) },
  ],
  [
    'a `remove` by position',
    { strategy: 'json-patch', patch: [{ op: 'remove', path: '/spec/template/spec/containers/1' }] },
  ],
])('%s is meant, and is no loss', (_, input) => {
  expect(summaryOf({ ...input, live: placed })).toMatch(/^Removes/);
  expect(missesOf({ ...input, live: placed })).toEqual([]);
});

test('an item whose name changes is the same item, and its other fields are not your wish', () => {
  const tolerating = (key, tolerationSeconds) =>
    deployment({ tolerations: [{ key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds }] });
  const input = { original: tolerating('a', 5), modified: tolerating('b', 5), live: tolerating('a', 9) };
  expect(missesOf({ ...input, strategy: 'json-patch' })).toEqual([]);
  expect(missesOf({ ...input, strategy: 'merge-patch' })).toMatchObject([
    { kind: 'lost', title: expect.stringMatching(/tolerationSeconds` goes from `9` back to `5`$/) },
  ]);
});

test.each(ALL)('two equal Service manifests change nothing under %s', (strategy) => {
  const service = object('v1', 'Service', { spec: { type: 'NodePort', ports: [{ port: 80 }] } });
  expect(summaryOf({ strategy, original: service, modified: service })).toBe('Nothing changes.');
});

test.each(TWO_WAY)('defaults that a manifest leaves out of Live are no wish under %s', (strategy) => {
  const input = {
    strategy,
    live: ran({ strategy: 'apply', modified: deployment() }).after,
    modified: deployment({}, { replicas: 3 }),
  };
  expect(missesOf(input)).toEqual([]);
  expect(summaryOf(input)).toBe('Changes `spec.replicas` to `3`.');
});

test('an Original that is read from the annotation removes nothing that kubectl added to it', () => {
  const live = ran({ strategy: 'kubectl-apply', modified: configMap({ a: '1' }) }).after;
  const { request } = ran({ strategy: 'merge-patch', live, modified: configMap({ a: '2' }) });
  expect(request.body).toEqual({ data: { a: '2' } });
});

test.each(ALL)('what only Live has is listed quietly under %s, with a fix for each field', (strategy) => {
  const live = deployment({
    nodeSelector: { disk: 'ssd' },
    tolerations: [{ key: 'gpu' }],
    containers: [app({ env: [{ name: 'A' }] })],
  });
  const input = { strategy, original: deployment(), modified: deployment({}, { paused: true }), live };
  const quiet = findingsOf(input).filter((finding) => finding.quiet);
  const removed = quiet.flatMap(({ fixes }) => fixes.map(({ change }) => summaryOf({ ...input, ...change })));
  expect(quiet).toHaveLength(1);
  for (const name of ['env', 'nodeSelector', 'tolerations'])
    expect(removed).toContainEqual(
      expect.stringMatching(`^Adds \`spec.paused\`; removes \`[^\`]*${name}\`\\.$`),
    );
});

test('of a long text, the summary has the line that changes', () => {
  const input = {
    strategy: 'merge-patch',
    original: configMap({ a: 'x \ny\nz\n' }),
    modified: configMap({ a: 'x \nY\nz\n' }),
  };
  expect(summaryOf(input)).toBe('Changes line 2 of `data.a` from `y` to `Y`.');
});

test.each([
  ['x\nw\ny\nz\n', 'one line more at line 2'],
  ['z\nw\n', '2 lines fewer at line 1', 'x\ny\nz\nw\n'],
])('lines that only come or only go are counted: %j', (text, words, before = 'x\ny\nz\n') => {
  const input = {
    strategy: 'merge-patch',
    original: configMap({ a: before }),
    modified: configMap({ a: text }),
  };
  expect(summaryOf(input)).toBe(`Changes \`data.a\` by ${words}.`);
});
