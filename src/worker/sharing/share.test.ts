import fc from 'fast-check';
import { expect, test } from 'vitest';
import { learn } from '../../inputs/learn.ts';
import { playground } from '../../inputs/playground.ts';
import { schema } from '../../inputs/schema.ts';
import { timeline } from '../../inputs/timeline.ts';
import { webhook } from '../../inputs/webhook.ts';
import { readFragment, writeFragment } from '../../state/link.ts';
import { writeSavedFile } from '../../state/saved-file.ts';
import { report } from '../tasks/export.ts';
import { share } from './share.ts';

const VALUE = 'Zq7hunter2Xw';
// Base64 has three forms of a value, by where in a longer text it starts.
const LEAK = new RegExp(
  ['hunter2', ...[0, 1, 2].map((shift) => btoa('x'.repeat(shift) + VALUE).slice(4, -4))].join('|'),
);
const ENCODED = btoa(VALUE);
const HEAD = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n';
const PLAIN = `${HEAD}stringData:\n  password: ${VALUE}\n`;
const AS_JSON = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, data: { password: ENCODED } };
const WEB = 'apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\n';
const indented = (text, by) => text.replaceAll(/^(?=.)/gm, ' '.repeat(by));

const SECRETS = [
  PLAIN,
  `${HEAD}type: Opaque\ndata:\n  password: ${ENCODED}\n  other: ${VALUE}!\n`,
  `${HEAD}stringData:\n  config: |\n    user: me\n    password: ${VALUE}\n`,
  `${HEAD}stringData: {password: a,${VALUE}, b: &${VALUE} c, d: !${VALUE} e, f: {${VALUE}: 1}}\n`,
  `${HEAD}  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: |\n      ${JSON.stringify(AS_JSON)}\n`,
  JSON.stringify(AS_JSON, null, 2),
  `${WEB}---\n${PLAIN}---\n${WEB}`,
  `apiVersion: v1\nkind: List\nitems:\n  -\n${indented(PLAIN, 4)}  -\n${indented(WEB, 4)}`,
  `kind: AdmissionReview\nrequest:\n  operation: CREATE\n  kind: {kind: Secret}\n  object:\n${indented(PLAIN, 4)}`,
  `kind: Kustomization\nsecretGenerator:\n  - name: db\n    literals:\n      - password=${VALUE}\n`,
  `patches:\n  - patch: |\n${indented(PLAIN, 6)}`,
  `kubectl patch secret db -p '{"data":{"password":"${ENCODED}"}}'`,
  `$ kubectl create secret generic db --from-literal=password=${VALUE}\n${HEAD}`,
];

/** These show no sign of a Secret, and stand beside one. */
const PARTS = [
  `password: ${VALUE}`,
  `data:\n  password: ${ENCODED}\n`,
  ...['/data/password', 'data/password', '/data.password', ''].map(
    (path) => `- op: replace\n  path: "${path}"\n  value: ${ENCODED}\n`,
  ),
  VALUE,
];

const onLine = (change) => (text, at) => {
  const lines = text.split('\n');
  const index = at % lines.length;
  return lines.with(index, change(lines[index])).join('\n');
};
const fromLine = (change) => (text, at) => {
  const lines = text.split('\n');
  return lines.map((line, index) => (index >= at % lines.length ? change(line) : line)).join('\n');
};
const MANGLES = [
  onLine((line) => line.trimStart()),
  onLine((line) => `  ${line}`),
  onLine((line) => `\t${line}`),
  onLine((line) => `# ${line}`),
  onLine((line) => line.replace(': ', ':')),
  onLine((line) => line.replace(': ', '=')),
  onLine((line) => line.replace(':', '')),
  onLine((line) => `${line}\n${line.replace(/: .*/, ': ""')}`),
  onLine((line) => `---\n${line}`),
  onLine((line) => `${line} # was ${VALUE}`),
  onLine((line) => (/secret/i.test(line) ? line : '')),
  fromLine((line) => `# ${line}`),
  fromLine((line) => `  ${line}`),
  (text) => text.replace('stringData', 'stringdata').replace('secretGenerator', 'secretgenerator'),
  (text) => text.replace('Secret', 'secret'),
  (text) => text.replace('Secret', 'Secert'),
  (text) => text.replace('kind', 'Kind'),
  (text) => text.replaceAll('---\n', ''),
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `Like this:\n\`\`\`yaml\n${text}\n\`\`\`\nwith ${VALUE}`,
  (text) => `cat <<EOF | kubectl apply -f -\n${text}\nEOF`,
];
const mangled = (texts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.constantFrom(...MANGLES), fc.nat(40)), { maxLength: 3 }),
    )
    .map(([text, mangles]) => mangles.reduce((rest, [mangle, at]) => mangle(rest, at), text));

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
