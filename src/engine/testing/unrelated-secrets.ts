// Objects that are no Secrets, and Secrets that have nothing but ordinary words in common with them.
import fc from 'fast-check';
import { formatDocument } from '../text/format.ts';
import { app, configMap, deployment, object } from './objects.ts';

const yaml = (document) => formatDocument(document, 'yaml');

const database = (version) => {
  const env = [
    { name: 'HOST', value: 'postgres.production.svc:5432' },
    { name: 'REGION', value: `eu-west-${version}` },
  ];
  return deployment({ containers: [app({ image: `postgres:${version}`, args: ['--user=postgres'], env })] });
};
const scripts = (word) =>
  configMap({ 'run.sh': `#!/bin/sh\nkubectl get secret db -o name\necho ${word}\n`, patch: 'production' });
const gateway = (port) =>
  object('example.com/v1', 'Gateway', { spec: { port, refs: [{ kind: 'Secret', name: 'postgres' }] } });

export const BYSTANDERS = [
  [database(16), database(17), { metadata: { annotations: { by: 'postgres' } }, spec: { replicas: 7 } }],
  [database(16), database('16 '), [{ op: 'replace', path: '/spec/replicas', value: 5432 }]],
  [
    database(16),
    database(16),
    { metadata: { labels: { stage: 'production' }, annotations: { port: '5432' } } },
  ],
  [scripts('one'), scripts('two'), { data: { 'run.sh': 'kubectl get secret db -o name' } }],
  [gateway(5432), gateway(443), { spec: { refs: [{ kind: 'Secret', name: 'tls' }] } }],
].map(([before, after, patch]) => ({ before: yaml(before), after: yaml(after), patch: yaml(patch) }));

const ENTRIES = Object.entries({
  username: 'postgres',
  password: 'production',
  token: 'Zq7hunter2Xw',
  host: 'postgres.production.svc',
  port: '5432',
  region: 'eu-west-16',
  image: 'postgres:16',
  word: 'replicas',
  short: 'two',
  kind: 'Deployment',
});

export const unrelatedSecret = fc
  .tuple(fc.subarray(ENTRIES, { minLength: 1 }), fc.boolean())
  .map(([entries, isEncoded]) => {
    const values = Object.fromEntries(entries.map(([key, value]) => [key, isEncoded ? btoa(value) : value]));
    return yaml(
      object('v1', 'Secret', { [isEncoded ? 'data' : 'stringData']: values }, { name: 'unrelated' }),
    );
  });
