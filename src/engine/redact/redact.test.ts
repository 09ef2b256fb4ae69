import { expect, test } from 'vitest';
import { formatDocument, hideCredentials, parseDocuments, hideSecrets } from '../internal.ts';
import { app, configMap, deployment, object } from '../testing/objects.ts';

const VALUE = 'hunter2';
const ENCODED = btoa(VALUE);
const secret = (rest, metadata = {}) => object('v1', 'Secret', rest, metadata);

test('every copy of a Secret’s value is replaced, and equal values stay equal', () => {
  const annotations = {
    'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(secret({ stringData: { a: VALUE } })),
  };
  const { texts, values } = hideSecrets([
    `# was ${VALUE}\n${formatDocument(secret({ data: { a: ENCODED, b: btoa('other') } }, { annotations }), 'yaml')}`,
    `{"stringData": {"a": "${VALUE}", "b": null}}`,
    `- {op: replace, path: /data/a, value: ${ENCODED}}`,
    `data: {a: ${ENCODED}`,
  ]);
  expect(texts.join('')).not.toMatch(new RegExp(`${VALUE}|${ENCODED.slice(0, 8)}`));
  const [live, merge, operations] = texts.flatMap((text) => parseDocuments(text));
  expect([atob(live.data.a), merge.stringData, operations[0].value]).toEqual([
    merge.stringData.a,
    { a: 'redacted-1', b: null },
    live.data.a,
  ]);
  expect(live.data.b).not.toBe(live.data.a);
  expect(values).toBe(2);
});

test('a ConfigMap is left as it was typed', () => {
  const texts = [`# mine\n${formatDocument(configMap({ a: VALUE }), 'yaml')}`];
  expect(hideSecrets(texts)).toBeUndefined();
});

const yaml = (...documents) => documents.map((document) => formatDocument(document, 'yaml')).join('---\n');
const redacted = (...texts) => hideSecrets(texts).texts.map((text) => parseDocuments(text));

test('a placeholder has the faults of its value', () => {
  const data = { bad: 'not base64!', echoed: btoa('one\n'), json: btoa('{"auths":{}}'), empty: '' };
  const [[hidden]] = redacted(yaml(secret({ data, stringData: { port: 5432, on: false } })));
  expect(hidden.data).toEqual({
    bad: 'redacted-1',
    echoed: btoa('redacted-2\n'),
    json: btoa('{"redacted-3":{}}'),
    empty: '',
  });
  expect(hidden.stringData).toEqual({ port: 4, on: true });
});

test('in a release the other objects stay, but for copies of a value', () => {
  const web = (url) => deployment({ containers: [app({ env: [{ name: 'DB', value: url }] })] });
  const list = (...items) => ({ apiVersion: 'v1', kind: 'List', items });
  const release = (value) => [
    web(`db://me:${value}@db`),
    list(configMap({ a: 'b' }), secret({ stringData: { a: value } })),
  ];
  expect(redacted(yaml(...release(VALUE)))).toEqual([release('redacted-1')]);
});

test('one broken document is left out, and not its neighbours', () => {
  const [text] = hideSecrets([
    `${yaml(configMap({ a: 'b' }))}---\nkind: Secret\ndata: {a: ${ENCODED}\n`,
  ]).texts;
  expect(text).toMatch(/^# Left out/);
  expect(parseDocuments(text)).toEqual([configMap({ a: 'b' })]);
});

test('a value of a broken Secret leaves no copy behind', () => {
  const [text] = hideSecrets([
    `${yaml(configMap({ key: VALUE }))}---\nkind Secret\nstringData:\n  a: ${VALUE}\n`,
  ]).texts;
  expect(parseDocuments(text)).toEqual([configMap({ key: 'redacted-1' })]);
});

test('two outputs of `kubectl get` in a row stay two objects', () => {
  const fetched = (value) => [secret({ stringData: { a: value } }, { uid: '1' }), deployment()];
  expect(
    redacted(
      fetched(VALUE)
        .map((each) => yaml(each))
        .join(''),
    ),
  ).toEqual([fetched('redacted-1')]);
});

test('a kustomization loses its literals and its patches for Secrets, and keeps the rest', () => {
  const kustomization = (first, second, third) => ({
    resources: ['base.yaml'],
    secretGenerator: [{ name: 'db', literals: [`password=${first}`], files: ['tls.key'] }],
    patches: [
      { target: { kind: 'Secret' }, patch: yaml([{ op: 'add', path: '/stringData/a', value: second }]) },
      { patch: yaml(secret({ stringData: { a: third } })) },
      { target: { kind: 'Deployment' }, patch: '- {op: add, path: /spec/replicas, value: 7}' },
    ],
  });
  expect(redacted(yaml(kustomization('a', 'b', 'c')))).toEqual([
    [kustomization('redacted-1', 'redacted-2', 'redacted-3')],
  ]);
});

test('an OpenAPI document that describes Secrets holds none', () => {
  const schemas = { Secret: { properties: { stringData: { type: 'object' } } } };
  expect(hideSecrets([JSON.stringify({ openapi: '3.0.0', components: { schemas } })])).toBeUndefined();
});

test('a log of a request for the ConfigMap beside it stays', () => {
  const log = 'I0102 helper.go:1] "Request Body" body={"data":{"a":"c"}}';
  expect(hideSecrets([yaml(configMap({ a: 'b' })), log])).toBeUndefined();
});

test('pointing at a Secret puts none in play', () => {
  const gateway = object('example.com/v1', 'Gateway', { spec: { refs: [{ kind: 'Secret', name: 'tls' }] } });
  const applied = { ...gateway, metadata: { annotations: { 'last-applied': JSON.stringify(gateway) } } };
  const texts = [`# mine\n${yaml(applied)}`, 'spec: {port: 443}'];
  expect(hideSecrets(texts)).toBeUndefined();
});

test.each([
  ['username', 'postgres', false],
  ['password', 'postgres', false],
  ['host', 'db.shop.svc.cluster.local:5432', false],
  ['region', 'us-east-1', false],
  ['database', 'orders2024', false],
  ['auth-url', 'https://auth.example.com', false],
  ['schedule', '*/5 * * * *', false],
  ['anything', 'Zq7hunter', true],
  ['anything', 'hunter2', true],
  ['url', 'db://me:open@db', true],
  ['password', 'correct horse battery staple', true],
  ['pin', '48151623', true],
])('`%s: %s` has copies: %s', (key, value, isCopy) => {
  const [[, { data }]] = redacted(
    yaml(secret({ stringData: { [key]: value } }), configMap({ a: `=${value};` })),
  );
  expect(data.a).toBe(isCopy ? '=redacted-1;' : `=${value};`);
});

test.each([
  [
    `kubectl create secret generic db --from-literal=a=${VALUE} --from-literal=b=$B`,
    'a=redacted-1 --from-literal=b=$B',
  ],
  [
    `kubectl apply -f - <<EOF\nkind: Secret\nstringData:\n  a: ${VALUE}\nEOF\necho done`,
    'redacted-1\nEOF\necho done',
  ],
  [`kubectl patch secret db -p '{"data":{"a":"${ENCODED}"}}'`, 'kubectl patch secret db'],
])('a script loses the values that it spells out, and no more: %s', (script, kept) => {
  const [[{ data }]] = redacted(yaml(configMap({ script })));
  expect(data.script).toContain(kept);
  expect(data.script).not.toMatch(new RegExp(`${VALUE}|${ENCODED}`));
});

test.each([
  JSON.stringify({ type: 'MODIFIED', object: secret({ data: { a: ENCODED } }) }),
  JSON.stringify({
    kind: 'Event',
    objectRef: { resource: 'secrets' },
    requestObject: { data: { a: ENCODED } },
  }),
  `I0102 request.go:1] Request Body: {"data":{"a":"${ENCODED}"}}\nI0102 PATCH https://k8s/api/v1/namespaces/a/secrets/db`,
  `I0102 helper.go:1] "Request Body" body="{\\"data\\":{\\"a\\":\\"${ENCODED}\\"}}"`,
  `The Secret "db" is invalid: data[a]: Invalid value: "${ENCODED}"`,
])('a watch, an audit event, a log and an error lose a Secret’s values too: %s', (text) => {
  expect(hideSecrets([text]).texts[0]).not.toContain(ENCODED);
});

test.each([
  [{ env: [{ name: 'DB_PASSWORD', value: VALUE }] }, 'env[0].value'],
  [{ args: ['--token', VALUE] }, 'args[1]'],
  [{ args: [`--api-key=${VALUE}`] }, 'args[0]'],
  [{ url: `postgres://me:${VALUE}@db/app` }, 'url'],
  [{ conf: `user: me\npassword: "${VALUE}"\n` }, 'conf'],
  [{ pem: `-----BEGIN EC PRIVATE KEY-----\n${VALUE}\n-----END EC PRIVATE KEY-----\n` }, 'pem'],
  [{ 'last-applied': JSON.stringify({ value: VALUE, name: 'PASS' }) }, 'last-applied.value'],
])('a likely credential is found and hidden: %j', (document, place) => {
  const { texts, replacements } = hideCredentials([yaml(document)]);
  expect(replacements.map((each) => each.place)).toEqual([place]);
  expect(texts[0]).toContain('hidden-1');
  expect(texts[0]).not.toContain(VALUE);
});

test('what only names a credential is left alone', () => {
  const env = [
    { name: 'TOKEN', value: '$(OTHER)' },
    { name: 'PASSWORD_FILE', value: 'x' },
    { name: 'PASSWORD', valueFrom: { secretKeyRef: { name: 'db', key: 'password' } } },
  ];
  const texts = [
    `# mine\n${yaml({ env, automountServiceAccountToken: false, secretName: 'db', bypass: 'x' })}`,
  ];
  expect(hideCredentials(texts)).toEqual({ texts, replacements: [], values: 0 });
});
