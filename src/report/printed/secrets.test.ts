import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_PARTS, attempt, compactJson, PatchError } from '../../engine/internal.ts';
import {
  ENCODED,
  HEAD,
  indented,
  LEAK,
  mangled,
  PARTS,
  PLAIN,
  SECRETS,
  VALUE,
  WEB,
} from '../../engine/testing/broken-secrets.ts';
import { BYSTANDERS, unrelatedSecret } from '../../engine/testing/unrelated-secrets.ts';
import { createReportCache } from '../cache.ts';
import { reportOnFiles } from './report.ts';
import { asText } from './text.ts';

const file = (text, name = 'a.yaml') => (text === undefined ? undefined : { name, text });
const files = (text, name) => (text === undefined ? undefined : [file(text, name)]);

function ask({
  sender = 'kubectl-apply',
  original,
  modified,
  live,
  patch,
  crd,
  named,
  surroundings,
}: Record<string, any>) {
  return reportOnFiles(createReportCache(ALL_PARTS), {
    sender,
    options: {},
    ignore: [],
    original: files(original, 'original.yaml'),
    modified: files(modified, 'modified.yaml') ?? [],
    live: files(live, 'live.yaml'),
    crds: files(crd, 'crd.yaml') ?? [],
    surroundings: files(surroundings, 'cluster.yaml'),
    patch: file(patch, 'patch.yaml'),
    named: named === undefined ? undefined : new Map([['p.yaml', file(named)]]),
  });
}

function allSaid(inputs) {
  const report = attempt(() => ask(inputs));
  return report instanceof PatchError ? report.message : compactJson(report as any);
}

const STORED = `${HEAD}data:\n  password: ${ENCODED}\n`;
const MENU = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: menu}\ndata: {}\n';
const SENDERS = ['kubectl-apply', 'apply', 'merge-patch', 'json-patch', 'helm3', 'helm4', 'argocd', 'flux'];
const overlay = (entry) => `patches:\n  - target: {kind: Secret}\n    ${entry}`;

const QUESTIONS = [
  (secret, _, sender) => ({ sender, modified: secret }),
  (secret, _, sender) => ({ sender, original: STORED, modified: secret }),
  (secret, _, sender) => ({ sender, live: secret, modified: `${HEAD}stringData: {password: new}` }),
  (secret, _, sender) => ({ sender, original: secret, modified: WEB }),
  (secret) => ({ modified: WEB, crd: secret }),
  (secret) => ({ modified: WEB, surroundings: secret }),
  (secret) => ({ sender: 'merge-patch', live: STORED, patch: secret }),
  (_, part) => ({ sender: part.startsWith('-') ? 'json-patch' : 'merge-patch', live: STORED, patch: part }),
  (secret) => ({ sender: 'json-patch', live: secret, patch: '[{op: test, path: /data/password, value: x}]' }),
  (_, part) => ({ sender: 'kustomize', original: STORED, modified: overlay('path: p.yaml'), named: part }),
  (_, part) => ({
    sender: 'kustomize',
    original: STORED,
    modified: overlay(`patch: |\n${indented(part, 6)}`),
  }),
];

test('no value of a mangled Secret reaches a report or an error, and no stand-in either', () => {
  const property = fc.property(
    fc.constantFrom(...QUESTIONS),
    mangled(SECRETS),
    mangled(PARTS),
    fc.constantFrom(...SENDERS),
    (question, ...inputs) => {
      const said = allSaid(question(...inputs));
      expect(said).not.toMatch(LEAK);
      expect(said).not.toMatch(/notshown|bm90c2hv|19187/i);
    },
  );
  fc.assert(property, { seed: 20, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
});

test('an unrelated Secret changes nothing that is said of other objects', () => {
  const account = '---\napiVersion: v1\nkind: ServiceAccount\nmetadata: {name: postgres}\n';
  const property = fc.property(
    fc.constantFrom(...BYSTANDERS),
    unrelatedSecret,
    fc.constantFrom(...SENDERS),
    ({ before, after }, secret, sender) => {
      const others = (tail) =>
        ask({ sender, original: before + tail, modified: after + tail }).objects.filter(
          ({ kind }) => kind !== 'Secret',
        );
      expect(others(`${account}---\n${secret}`)).toEqual(others(account));
    },
  );
  fc.assert(property, { seed: 20, numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
});

test.each([
  [HEAD, ''],
  ['', ''],
  [HEAD, '\\n'],
])('a changed value shows as changed, and a kept one as kept: %j %j', (head, end) => {
  const text = (value) => `${head}stringData: {kept: one, moved: "${value}${end}"}`;
  const [{ diff }] = ask({ sender: 'merge-patch', original: text('two'), modified: text('three') }).objects;
  expect(diff.filter((line) => /^[+-].*(?:kept|moved)/.test(line))).toEqual([
    '-   moved: (redacted)',
    '+   moved: (redacted)',
  ]);
});

const typed = (type, values) => `${HEAD}type: kubernetes.io/${type}\nstringData: ${JSON.stringify(values)}`;

test.each([
  ['bad base64', `${HEAD}data: {a: abcdefghijklmnopqrstu!}`, 'illegal base64 data at input byte 21'],
  ['a number', `${HEAD}stringData: {a: 73519}`, 'a number, `(redacted)`'],
  [
    'a large value',
    `${HEAD}stringData: {a: ${'y'.repeat(2 ** 20)}, b: c}`,
    'come to 1048577 bytes',
    'merge-patch',
  ],
  ['bad JSON', typed('dockerconfigjson', { '.dockerconfigjson': '{"auths"' }), 'is not valid JSON'],
  ['good JSON', typed('dockerconfigjson', { '.dockerconfigjson': ' {"auths": {}}' }), ': created'],
  ['no PEM', typed('tls', { 'tls.crt': '-----BEGIN A', 'tls.key': VALUE }), 'PEM data in key input'],
  ['a bad label', `${HEAD}  labels: {a: ${VALUE}!}`, 'Invalid value: "(redacted)"'],
])('%s is judged and explained as the real value is', (_, modified, said, sender = 'kubectl-apply') => {
  const text = asText(
    ask({ sender, modified, original: sender === 'merge-patch' ? HEAD : undefined }),
    false,
  );
  expect(text).toContain(said);
  expect(text).not.toContain('no more is printed');
});

test('a patch file for another kind is printed, and one for a Secret is not', () => {
  const original = `${PLAIN}---\n${MENU}`;
  const named = '[{op: add, path: /data/soup, value: leek}]';
  const to = (kind) => `patches: [{path: p.yaml, target: {kind: ${kind}}}]`;
  expect(allSaid({ sender: 'kustomize', original, named, modified: to('ConfigMap') })).toContain(
    'soup: leek',
  );
  expect(allSaid({ sender: 'kustomize', original: STORED, named, modified: to('Secret') })).toContain(
    'soup: (redacted)',
  );
});

const policy = (spec, binding = {}) =>
  [
    [
      'ValidatingAdmissionPolicy',
      {
        matchConstraints: {
          resourceRules: [{ apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: ['*'] }],
        },
        ...spec,
      },
    ],
    ['ValidatingAdmissionPolicyBinding', { policyName: 'p', validationActions: ['Deny'], ...binding }],
  ]
    .map(([kind, own]) =>
      JSON.stringify({
        apiVersion: 'admissionregistration.k8s.io/v1',
        kind,
        metadata: { name: 'p' },
        spec: own,
      }),
    )
    .join('\n---\n');

test('a policy that quotes a Secret of the cluster quotes no value', () => {
  const validations = [{ expression: 'false', messageExpression: '"it is " + params.data.password' }];
  const paramRef = { name: 'db', namespace: 'default', parameterNotFoundAction: 'Deny' };
  const rule = policy({ paramKind: { apiVersion: 'v1', kind: 'Secret' }, validations }, { paramRef });
  const said = allSaid({ modified: MENU, surroundings: `${STORED}---\n${rule}` });
  expect(said).toContain('it is (redacted)');
  expect(said).not.toMatch(LEAK);
});

const IS_REAL = `object.data.password == "${btoa('open')}"`;

test.each([
  ['refused', [{ expression: `!(${IS_REAL})` }]],
  ['create', [{ expression: IS_REAL }]],
  ['refused', [{ expression: IS_REAL, message: 'untrue' }, { expression: 'false' }]],
])(
  'where a policy judges the stand-in otherwise, the real verdict is told alone: %s %j',
  (change, validations) => {
    const { objects } = ask({
      modified: `${HEAD}stringData: {password: open}`,
      surroundings: policy({ validations }),
    });
    expect(objects).toMatchObject([
      { name: 'db', change, message: expect.stringContaining('no more is printed') },
    ]);
    expect(JSON.stringify(objects)).not.toContain('untrue');
  },
);

test('a Secret of the cluster hides nothing of a patch for a ConfigMap', () => {
  const said = allSaid({
    sender: 'merge-patch',
    live: MENU,
    patch: 'data: {soup: leek}',
    surroundings: STORED,
  });
  expect(said).toContain('soup: leek');
});

const menuWith = (value) => MENU.replace('{}', `{dish: '${value}'}`);

test.each([
  ['is a copy', 'x7Qp9zLw', false],
  ['is an ordinary word', 'postgres', true],
  ['is a variable', '$(DB_PASSWORD)', true],
])('the password of a Secret’s URL, alone in another object, %s', (_, password, isShown) => {
  const secret = `${HEAD}stringData: {url: 'postgres://app:${password}@db/shop'}\n`;
  const said = allSaid({ modified: `${secret}---\n${menuWith(password)}` });
  expect(said.includes(`dish: ${password}`)).toBe(isShown);
});

test.each(['""', '"="'])('a token that reads as a key with the value %s is hidden', (value) => {
  const said = allSaid({ modified: `${HEAD}stringData: {TOKEN: "", x7Qp9zLwA1b2C3d4E5f6G7h8: ${value}}\n` });
  expect(said).toContain('TOKEN');
  expect(said).not.toContain('x7Qp9zLw');
});
