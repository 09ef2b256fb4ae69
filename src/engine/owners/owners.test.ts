import { expect, test } from 'vitest';
import { createCluster, runTimeline } from '../index.ts';
import { formatAddress, handOver, summarizeOwners } from '../internal.ts';
import { app, configMap, deployment } from '../testing/objects.ts';

const cluster = createCluster();
const storedAfter = (...steps) => runTimeline({ steps }).at(-1).object;
const apply = (manager, object) => ({ action: 'apply', manager, object });
const live = storedAfter(
  apply('new-ci', configMap({ both: '1' })),
  apply('old-ci', configMap({ both: '1', stale: '1' })),
  { action: 'merge-patch', manager: 'hand', patch: { data: { edit: '1' } } },
);
const names = (addresses) => addresses.map(formatAddress);
const summaryOf = (object) => summarizeOwners(object, cluster.typeOf(object));
const managersOf = (object) => object.metadata.managedFields.map(({ manager }) => manager);

test('each manager has its fields, and keeps alive those that no other has', () => {
  const { holdings, shared, unowned } = summaryOf(live);
  expect(
    holdings.map(({ manager, fields, keepsAlive }) => [manager, names(fields), names(keepsAlive)]),
  ).toEqual([
    ['new-ci', ['data.both'], []],
    ['old-ci', ['data.both', 'data.stale'], ['data.stale']],
    ['hand', ['data.edit'], ['data.edit']],
  ]);
  expect([shared, unowned]).toEqual([[{ owners: [0, 1], fields: [['data', 'both']] }], []]);
});

test('a whole item is named once, and defaults are set apart from what has lost its owner', () => {
  const { holdings, unowned, defaults } = summaryOf(
    storedAfter(
      apply('new-ci', deployment()),
      apply('old-ci', deployment({ containers: [app(), app({ name: 'proxy' })] })),
    ),
  );
  expect(names(holdings[1].keepsAlive)).toEqual(['spec.template.spec.containers[name=proxy]']);
  expect(names(defaults)).toContain('spec.revisionHistoryLimit');
  expect(unowned).toEqual([]);
});

test('forgetting a manager leaves its fields with no owner', () => {
  const { after } = handOver({ cluster, live }, { way: 'forget', from: 1 });
  expect([after.data, managersOf(after)]).toEqual([live.data, ['new-ci', 'hand']]);
  expect(names(summaryOf(after).unowned)).toEqual(['data.stale']);
});

test('emptying an applier removes what it alone kept alive', () => {
  const { after } = handOver({ cluster, live }, { way: 'empty', from: 1 });
  expect([after.data, managersOf(after)]).toEqual([{ both: '1', edit: '1' }, ['new-ci', 'hand']]);
  expect(handOver({ cluster, live }, { way: 'empty', from: 2 })).toBeUndefined();
});

test.each(['ci', 'kubectl'])(
  'emptying %s leaves client-side apply its fields and its annotation',
  (manager) => {
    const mixed = storedAfter(apply(manager, configMap({ a: '1' })), {
      action: 'kubectl-apply',
      object: configMap({ theirs: '1' }),
    });
    const from = managersOf(mixed).indexOf(manager);
    const { after, verdict } = handOver({ cluster, live: mixed }, { way: 'empty', from });
    expect([after.data, managersOf(after)]).toEqual([{ theirs: '1' }, ['kubectl-client-side-apply']]);
    expect([after.metadata.annotations, verdict.exchanges.length]).toEqual([mixed.metadata.annotations, 1]);
  },
);

test("after a fold, the heir's next apply removes what it does not name", () => {
  const { after } = handOver({ cluster, live }, { way: 'fold', from: 1, into: 0 });
  const [next] = runTimeline({ live: after, steps: [apply('new-ci', configMap({ both: '1' }))] });
  expect([after.data, next.object.data]).toEqual([live.data, { both: '1', edit: '1' }]);
});

test.each([{ way: 'forget' }, { way: 'empty' }, { way: 'fold', into: 0 }])(
  'to $way is refused once another has written',
  (way) => {
    const { timeline } = handOver({ cluster, live }, { ...way, from: 1 });
    const raced = { action: 'merge-patch', manager: 'racer', patch: { data: { more: '1' } } };
    const [, { code, object }] = runTimeline({ live, steps: [raced, ...timeline.steps] });
    expect([code >= 400, managersOf(object)]).toEqual([true, expect.arrayContaining(['old-ci'])]);
  },
);

test("the one owner of a label keeps that alive, and not the object's name", () => {
  const labelled = storedAfter(
    apply('new-ci', configMap({ a: '1' })),
    apply('hand', configMap(undefined, { labels: { b: 'c' } })),
  );
  expect(names(summaryOf(labelled).holdings[1].keepsAlive)).toEqual(['metadata.labels']);
});
