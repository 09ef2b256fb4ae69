import { expect, test } from 'vitest';
import { runCase, runTimeline, explainCase } from '../index.ts';
import { ABOUT, sendersOn } from '../internal.ts';
import { crdOf, struct } from '../testing/crds.ts';
import { app, configMap, deployment, findingsOf, node, object } from '../testing/objects.ts';
import { randomTrouble } from '../testing/random-troubles.ts';

const [MERGE, STRATEGIC] = ['merge-patch', 'strategic-merge-patch'];
const crds = [crdOf('Rack', { spec: struct({ tags: { type: 'array', items: { type: 'string' } } }) })];
const rack = (...tags) => object('patchbay.test/v1', 'Rack', { spec: { tags } });
const tolerating = (...keys) => deployment({ tolerations: keys.map((key) => ({ key })) });
const withProxy = deployment({ containers: [app(), app({ name: 'proxy' })] });
const withVariable = deployment({ containers: [app({ stdin: true })] });

test.each([
  [STRATEGIC, withProxy, deployment(), /`\$patch: delete`/],
  [STRATEGIC, node(['a/b', 'a/c']), node(['a/b']), /`\$deleteFromPrimitiveList`/],
  [STRATEGIC, withVariable, deployment(), /Only `null`/],
  [STRATEGIC, tolerating('a', 'b'), tolerating('a'), /^[^$]*send all the rest of the list[^$]*$/],
  [MERGE, withProxy, deployment(), /^[^$]*send all the rest of the list[^$]*$/],
  [MERGE, withVariable, deployment(), /cannot change part of `[^`]*containers`/],
  [MERGE, rack('a', 'b'), rack('a'), /^[^$]*send all the rest of the list[^$]*$/],
])('what a %s leaves out is removed in a way that it reads (%#)', (strategy, original, modified, words) => {
  const [finding] = findingsOf({ strategy, crds, original, modified, patch: {} });
  expect(finding).toMatchObject({ code: 'left-out-of-patch', message: expect.stringMatching(words) });
});

test.each([
  ['kubectl-apply', '`kubectl apply --server-side`', /ServerSideApply/],
  ['argocd', '`ServerSideApply=true`', /kubectl/],
])('%s is told its own way to apply server-side', (strategy, own, foreign) => {
  const [{ message, snippet }] = findingsOf({ strategy, modified: configMap({ a: 'x'.repeat(300_000) }) });
  expect(message).toContain(own);
  expect(`${message} ${snippet}`).not.toMatch(foreign);
});

const hasLabel = (label) => (run) =>
  Object.values(ABOUT[run.input.strategy].optionLabels ?? {}).includes(label);

/** What advice may name, and when the request reads it. */
const TERMS = [
  [
    /\$(?:patch|retainKeys|setElementOrder|deleteFromPrimitiveList)/,
    ({ request, type }) => request?.patchType === STRATEGIC && type.origin === 'built-in',
  ],
  [/ServerSideApply|ServerSideDiff|RespectIgnoreDifferences/, ({ input }) => input.strategy === 'argocd'],
  [/edit-last-applied/, ({ input }) => ABOUT[input.strategy].readsAnnotation],
  [/`kubectl apply --server-side`/, ({ input }) => ['kubectl-apply', 'apply'].includes(input.strategy)],
  [/add the lock|Add the optimistic lock/, ({ input }) => ABOUT[input.strategy].options.includes('lock')],
  ...['--force-conflicts', '--force-replace', '--force', '--take-ownership', '--server-side'].map((flag) => [
    new RegExp(`\`${flag}\``),
    hasLabel(flag),
  ]),
];

test('in random troubles, no advice names a directive or an option that the request does not read', () => {
  const senders = sendersOn('strategies', 'more');
  const options = new Set(Object.values(ABOUT).flatMap((about) => about.options));
  const named = new Set();
  for (let seed = 1; seed <= 40; seed++) {
    const trouble = randomTrouble(seed);
    const live = runTimeline(trouble.timeline).at(-1).object;
    if (!live) continue;
    const given = { crds: trouble.timeline.crds, original: trouble.file, modified: trouble.wanted, live };
    const ways = [
      { strategy: senders[seed % senders.length], takeOwnership: true },
      { strategy: 'kubectl-apply', original: undefined },
      { strategy: seed % 2 ? MERGE : STRATEGIC, patch: {} },
    ];
    for (const run of ways
      .map((way) => runCase({ ...given, ...way }))
      .filter(({ status }) => status === 'ran'))
      for (const { title, message, snippet, fixes } of explainCase(run).findings) {
        const words = [title, message, snippet, ...fixes.flatMap(({ label, cost }) => [label, cost])].join(
          ' ',
        );
        for (const [term, isRead] of TERMS.filter(([pattern]) => pattern.test(words))) {
          expect(isRead(run), `seed ${seed}, ${run.input.strategy}: ${words}`).toBe(true);
          named.add(term);
        }
        for (const { change } of fixes)
          expect(ABOUT[change.strategy ?? run.input.strategy].options, `seed ${seed}`).toEqual(
            expect.arrayContaining(Object.keys(change).filter((name) => options.has(name) && change[name])),
          );
      }
  }
  expect(named.size).toBeGreaterThanOrEqual(3);
});
