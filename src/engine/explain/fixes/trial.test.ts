import { expect, test } from 'vitest';
import { compareStrategies, explainCase, runTimeline } from '../../index.ts';
import { listFindings } from '../../internal.ts';
import { app, configMap, deployment, findingsOf, object, ran } from '../../testing/objects.ts';
import { randomTrouble } from '../../testing/random-troubles.ts';
import { summarize } from '../explain.ts';

const labelsOf = (input) => findingsOf(input).flatMap(({ fixes }) => fixes.map(({ label }) => label));
const unowned = { strategy: 'apply', modified: configMap({ b: '1' }), live: configMap({ a: '1' }) };

test('where the owners decide, the answer has each outcome and the command that settles it', () => {
  expect(explainCase(ran(unowned))).toMatchObject({
    summary: expect.stringMatching(/^It depends on who owns `data.a`/),
    findings: [{ code: 'owners-unknown' }],
    depends: {
      fields: [['data', 'a']],
      outcomes: [
        { code: 200, summary: 'Adds `data.b`.' },
        { code: 200, summary: 'Adds `data.b`; removes `data.a`.' },
      ],
      command: 'kubectl get configmaps demo -n default -o yaml --show-managed-fields',
    },
  });
  expect(compareStrategies(unowned).summary).toContain('With Server-side apply it depends');
});

test('nothing depends where the readings agree, or Live shows its owners', () => {
  expect(explainCase(ran({ ...unowned, modified: configMap({ a: '1', b: '1' }) })).depends).toBeUndefined();
  expect(explainCase(ran({ ...unowned, live: ran(unowned).before })).depends).toBeUndefined();
});

test('a field is not dropped if, under another reading, that would remove it', () => {
  const input = {
    strategy: 'apply',
    modified: configMap({ a: '2', b: '1' }),
    live: configMap({ a: '1', b: '1' }),
  };
  expect(labelsOf({ ...input, live: ran(input).before })).toContain('Drop the field');
  expect(labelsOf(input)).toContain('Force');
  expect(labelsOf(input)).not.toContain('Drop the field');
});

test('force says what it costs', () => {
  const input = {
    strategy: 'apply',
    original: configMap({ a: '1' }),
    modified: configMap({ a: '2' }),
    live: configMap({ a: '3' }),
  };
  expect(findingsOf(input)[0].fixes.find(({ label }) => label === 'Force').cost).toMatch(
    /Overwrites their value of `data.a`/,
  );
});

test('the lock is not offered for a typo', () => {
  const modified = deployment({ containers: [app({ stdinn: true })] });
  const input = {
    strategy: 'strategic-merge-patch',
    original: deployment(),
    modified,
    live: deployment({}, { paused: true }),
  };
  expect(findingsOf(input)[0].fixes.map(({ label }) => label)).toEqual(['Write `stdin`']);
});

test('a `null` is not put into a map that the file does not have', () => {
  const secret = (stringData) => object('v1', 'Secret', { stringData });
  const input = {
    strategy: 'kubectl-apply',
    original: secret({ a: '1', b: '1' }),
    modified: secret({ a: '1' }),
  };
  const [{ change }] = findingsOf(input)[0].fixes;
  expect(change).toEqual({ strategy: 'strategic-merge-patch', patch: { data: { b: null } } });
});

test('a result that is not checked gets no claim of success', () => {
  const run = ran({
    strategy: 'merge-patch',
    original: configMap({ a: '1' }),
    modified: configMap({ a: '2' }),
  });
  const open = { ...run, unchecked: [{ reason: 'A rule could not be evaluated.' }] };
  expect(summarize(open)).toBe('Not checked. If the server accepts it: changes `data.a` to `2`.');
  expect(listFindings(open)).toMatchObject([
    { code: 'not-checked', message: expect.stringContaining('A rule could not') },
  ]);
});

test('a long list of findings is cut, and says by how many', () => {
  const live = deployment();
  const patch = { spec: Object.fromEntries(Array.from({ length: 53 }, (_, index) => [`stray${index}`, 1])) };
  const { findings, more } = explainCase(ran({ strategy: 'merge-patch', live, patch }));
  expect([findings.length, more]).toEqual([50, 3]);
});

test('in random troubles every cause is known, and every fix is accepted and undone by no other', () => {
  let offered = 0;
  for (let seed = 1; seed <= 80; seed++) {
    const trouble = randomTrouble(seed);
    const live = runTimeline(trouble.timeline).at(-1).object;
    const input = live && trouble.caseFor(live);
    for (const { code, kind, fixes } of input ? findingsOf(input) : []) {
      expect(code, `seed ${seed}`).not.toBe('unknown-cause');
      for (const { change, label } of kind === 'uncertain' ? [] : fixes) {
        const fixed = { ...input, ...change };
        const undoing = findingsOf(fixed)
          .filter(({ severity }) => severity !== 'info')
          .flatMap((finding) => finding.fixes)
          .filter((next) =>
            Object.keys(change).every((key) => key in next.change && next.change[key] === input[key]),
          );
        expect(ran(fixed).verdict.code, `seed ${seed}: ${label}`).toBe(200);
        expect(change, `seed ${seed}: ${label}`).not.toHaveProperty('live');
        expect(undoing, `seed ${seed}: ${label}`).toEqual([]);
        offered++;
      }
    }
  }
  expect(offered).toBeGreaterThan(40);
}, 180_000);
