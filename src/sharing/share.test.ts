import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ENCODED,
  HEAD,
  LEAK,
  mangled,
  PARTS,
  PLAIN,
  SECRETS,
  VALUE,
  WEB,
} from '../engine/testing/broken-secrets.ts';
import { BYSTANDERS, unrelatedSecret } from '../engine/testing/unrelated-secrets.ts';
import { parseDocuments } from '../engine/internal.ts';
import { learn } from '../inputs/learn.ts';
import { playground } from '../inputs/playground.ts';
import { schema } from '../inputs/schema.ts';
import { timeline } from '../inputs/timeline.ts';
import { webhook } from '../inputs/webhook.ts';
import { readFragment, writeFragment } from '../state/link.ts';
import { writeSavedFile } from '../state/saved-file.ts';
import { report, share } from '../worker/tasks/export.ts';

const lessonOf = (inputs) =>
  JSON.stringify({ title: 'a', summary: 'b', minutes: 1, steps: [{ title: 'c', text: 'd', inputs }] });
const inPlayground = (inputs) => ({ view: 'playground', inputs: playground(inputs) });
const AS_SECRET = { kind: { apiVersion: 'v1', kind: 'Secret' } };
const steps = (...bodies) => bodies.map((body) => ({ action: 'merge-patch', body }));

const SCREENS = [
  (secret) => inPlayground({ original: WEB, modified: secret }),
  (secret, part) => inPlayground({ live: secret, patch: part }),
  (secret, part) =>
    inPlayground({ live: `${HEAD}data: {}`, crd: secret, patch: part, strategy: 'json-patch' }),
  (_, part) => inPlayground({ original: '{}', modified: part, options: AS_SECRET }),
  (secret, part) => ({ view: 'playground', inputs: { ...playground(), later: { secret, parts: [part] } } }),
  (secret, part) => ({ view: 'timeline', inputs: timeline({ live: HEAD, steps: steps(part, secret) }) }),
  (secret, part) => ({ view: 'webhook', inputs: webhook({ raw: secret, mutated: part }) }),
  (secret) => ({ view: 'webhook', inputs: webhook({ goTypes: secret }) }),
  (secret) => ({ view: 'schema', inputs: schema({ source: secret }) }),
  (secret, part) => ({
    view: 'learn',
    inputs: learn({ lesson: 'own', step: 1, source: lessonOf({ live: secret, patch: part }) }),
  }),
  (secret, part) => ({
    view: 'learn',
    inputs: learn({
      lesson: 'lists',
      step: 1,
      source: lessonOf({ live: secret }),
      edits: [{ step: 1, scene: inPlayground({ modified: part, options: AS_SECRET }) }],
    }),
  }),
];

const shared = (screen, hiding) =>
  share({ screen, hiding: { secrets: true, credentials: false, ...hiding } });
const reportOf = (scene) => report({ screen: scene.inputs, link: '', hidden: scene.hidden });

test('no value of a mangled Secret reaches a link, a file or a report, in any view', () => {
  const property = fc.property(
    fc.constantFrom(...SCREENS),
    mangled(SECRETS),
    mangled(PARTS),
    (screenOf, secret, part) => {
      const { scene } = shared(screenOf(secret, part));
      const opened = readFragment(writeFragment(scene));
      const markdown = scene.view === 'playground' && reportOf(scene);
      expect(JSON.stringify([opened, writeSavedFile(scene), markdown])).not.toMatch(LEAK);
    },
  );
  fc.assert(property, { seed: 10, numRuns: Number(process.env.FUZZ_RUNS ?? 500) });
});

test.each([
  `data: {password: ${VALUE}!}`,
  'stringData: {port: 5432}',
  'stringData: {on: yes}',
  `stringdata: {a: b}`,
])('a Secret that is refused is refused for the recipient too: %s', (rest) => {
  const { scene, verdicts } = shared(inPlayground({ modified: HEAD + rest, strategy: 'kubectl-apply' }));
  expect(verdicts).toBeUndefined();
  expect(reportOf(scene)).toMatch(/^### .*: 4\d\d\n\n> The sender replaced the values of Secrets/);
});

test('a verdict that cannot be kept is told to both sides', () => {
  const { scene, verdicts } = shared(inPlayground({ live: PLAIN, modified: `${PLAIN}  b: "` }));
  expect(verdicts).toEqual({ yours: 'a pane cannot be read', theirs: 'no result' });
  expect(readFragment(writeFragment(scene)).scene.hidden.verdict).toBe('a pane cannot be read');
});

test('what is replaced is listed, and credentials are only offered', () => {
  const screen = inPlayground({ live: `# mine\n${PLAIN}`, modified: `${WEB}spec: {token: abc}` });
  expect(shared(screen)).toMatchObject({
    secrets: ['Live: Secret db: stringData.password', 'Live: its comments are left out'],
    credentials: ['Modified: Deployment web: spec.token'],
    scene: { inputs: { modified: expect.stringContaining('abc') } },
  });
  expect(shared(screen, { credentials: true }).scene.inputs.modified).toContain('token: hidden-1');
  expect(shared(screen, { secrets: false }).scene).toEqual(screen);
});

test('only what is on the screen is shared', () => {
  const source = lessonOf({ live: 'a: 1' });
  const lesson = (id) =>
    shared({ view: 'learn', inputs: learn({ lesson: id, step: 1, source }) }).scene.inputs;
  expect([lesson('lists').source, lesson('own').source]).toEqual(['', source]);
  const builtIn = { apiVersion: 'v1', kind: 'Pod' };
  expect(shared({ view: 'schema', inputs: schema({ source: 'a: 1', builtIn }) }).scene.inputs.source).toBe(
    '',
  );
});

test('an unrelated Secret changes no other object, and no patch for one', () => {
  const property = fc.property(
    fc.constantFrom(...BYSTANDERS),
    unrelatedSecret,
    ({ before, after, patch }, secret) => {
      const panes = { original: `${before}---\n${secret}`, modified: after, patch };
      const { inputs } = shared(inPlayground(panes)).scene;
      const read = ({ original, modified, patch: own }) => [
        parseDocuments(original)[0],
        parseDocuments(modified),
        parseDocuments(own),
      ];
      expect(read(inputs)).toEqual(read(panes));
    },
  );
  fc.assert(property, { seed: 20, numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
});

test.each(['kidn: Secret\n', 'kind Secret\n', 'kind: “Secret”\n', 'kind: Scrt\n', 'kind: Opaque\n', ''])(
  'where the kind line is %j, `data` is hidden, beside a ConfigMap too',
  (line) => {
    const modified = `apiVersion: v1\n${line}metadata: {name: db}\ndata: {password: ${ENCODED}}\n`;
    for (const original of ['', 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: db}\n'])
      expect(JSON.stringify(shared(inPlayground({ original, modified })).scene)).not.toMatch(LEAK);
  },
);

test.each([
  ...BYSTANDERS.map(({ before, patch }) => ({ live: before, patch })),
  { original: '{"data": [{"id": 1}], "total": 1}' },
  { modified: 'data: {soup: leek}', options: { kind: { apiVersion: 'v1', kind: 'ConfigMap' } } },
  { modified: 'apiVersion: v1\nkind: ConfigMap\ndata: {soup: "leek' },
])('with no Secret, all stays as it was typed: %#', (inputs) => {
  expect(shared(inPlayground(inputs)).scene).toEqual(inPlayground(inputs));
});

test('copies in other objects and in names are listed', () => {
  const modified = `${WEB}spec: {args: [-p${VALUE}]}`;
  expect(shared(inPlayground({ live: PLAIN, modified, options: { manager: VALUE } })).secrets).toEqual([
    'Modified: Deployment web: spec.args[0], a copy of a Secret’s value',
    'Live: Secret db: stringData.password',
    'Manager: a copy of a Secret’s value',
  ]);
});

test('whoever is passed a link with placeholders is told of them too', () => {
  const { view, inputs } = shared(inPlayground({ modified: PLAIN })).scene;
  expect(shared({ view, inputs }).scene).toMatchObject({ inputs, hidden: { secrets: true } });
});
