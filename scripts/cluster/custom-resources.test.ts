import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseDocuments } from '../../src/engine/index.ts';
import { randomFrom } from '../../src/engine/testing/random.ts';
import { installCrd } from './player.ts';
import { EXPRESSIONS } from './testing/crds/expressions.ts';
import { editSchema } from './testing/crds/schema-edits.ts';
import { TEXTS } from './testing/crds/texts.ts';
import { compare, REQUESTS_PER_SEED, trial, withLaxVersion } from './testing/crds/trial.ts';
import { clusterForFile, timeFor } from './testing/standing.ts';
import { summarize } from './testing/tally.ts';

const OWN_CRDS = join(import.meta.dirname, 'testing/crds/crds.yaml');
// docs/crds.md describes these settings.
const { SEED = 1, REQUESTS = 3000, CORPUS = OWN_CRDS, DIFFERENCES } = process.env;
const FORMATS =
  `bsonobjectid byte cidr creditcard date date-time duration email hexcolor hostname int32 ipv4 ipv6 isbn isbn10
  isbn13 k8s-long-name k8s-short-name mac password rgbcolor ssn uri uuid uuid3 uuid4 uuid5`.split(/\s+/);

const cluster = clusterForFile();

async function install(crd) {
  const { code, body } = await installCrd(cluster, crd);
  expect(code, body.message).toBe(201);
}

/** Gives every text to every one of these string fields, and returns where the engine differs. */
async function differencesOnTexts(plural, schemas) {
  const properties = Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, { type: 'string', maxLength: 64, ...schema }]),
  );
  const version = {
    name: 'v1',
    served: true,
    storage: true,
    schema: { openAPIV3Schema: { type: 'object', properties } },
  };
  const spec = {
    group: `${plural}.example.com`,
    scope: 'Cluster',
    names: { kind: 'Probe', plural },
    versions: [version],
  };
  const crd = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${spec.group}` },
    spec,
  };
  await install(crd);
  const found = [];
  for (const text of TEXTS) {
    const fields = Object.fromEntries(Object.keys(schemas).map((name) => [name, text]));
    const object = { apiVersion: `${spec.group}/v1`, kind: 'Probe', metadata: { name: 'probe' }, ...fields };
    const { differences } = await compare(
      cluster,
      [crd],
      null,
      { action: 'create', manager: 'tester', object },
      { dryRun: true },
    );
    found.push(...differences.map((difference) => `${JSON.stringify(text)}: ${difference.text}`));
  }
  return found;
}

function expectAgreement(results) {
  const { text, share, differing, falseRefusals } = summarize(results, 30);
  const unchecked = results.filter(({ prediction }) => prediction.unchecked?.length > 0);
  process.stdout.write(
    `${text}\n${unchecked.length} were marked as not checked. ${unchecked[0]?.prediction.unchecked[0].reason ?? ''}\n`,
  );
  if (DIFFERENCES)
    writeFileSync(DIFFERENCES, differing.map((result) => `${JSON.stringify(result)}\n`).join(''));
  expect(falseRefusals).toEqual([]);
  expect(share).toBeGreaterThanOrEqual(0.995);
}

test('each format takes the texts that it takes on the server', async () => {
  expect(
    await differencesOnTexts('formats', Object.fromEntries(FORMATS.map((format) => [format, { format }]))),
  ).toEqual([]);
});

test('each CEL function gives the result or the error that it gives on the server', async () => {
  // The first rule shows an error, and the message of the second a result.
  const rulesFor = (expression) => [
    { rule: `(${expression}).startsWith('=')`, message: 'broke' },
    { rule: 'false', message: 'no result', messageExpression: expression },
  ];
  const schemas = EXPRESSIONS.map((expression, index) => [
    `e${index}`,
    { 'x-kubernetes-validations': rulesFor(expression) },
  ]);
  expect(await differencesOnTexts('functions', Object.fromEntries(schemas))).toEqual([]);
});

test(
  `${REQUESTS} mutated custom resources from seed ${SEED} get the real server's answers`,
  timeFor(REQUESTS, 0.2),
  async () => {
    const documents = parseDocuments(readFileSync(CORPUS, 'utf8'));
    const crds = documents.filter(({ kind }) => kind === 'CustomResourceDefinition').map(withLaxVersion);
    for (const crd of crds) await install(crd);
    const subjects = crds.map((crd) => ({
      crd,
      examples: documents.filter(
        ({ apiVersion, kind }) => kind === crd.spec.names.kind && apiVersion.startsWith(`${crd.spec.group}/`),
      ),
    }));
    const results = [];
    for (let seed = Number(SEED); results.length + REQUESTS_PER_SEED <= REQUESTS; seed++) {
      const { crd, examples } = subjects[seed % subjects.length];
      const example = examples[Math.floor(seed / subjects.length) % examples.length];
      for await (const result of trial(cluster, { crd, example }, seed)) results.push(result);
    }
    expectAgreement(results);
  },
);

test(
  `edited schemas from seed ${SEED} are refused as the server refuses them`,
  timeFor(REQUESTS, 0.2),
  async () => {
    const [written] = parseDocuments(readFileSync(OWN_CRDS, 'utf8'));
    const crd = {
      ...written,
      metadata: { name: 'gauges.edited.example.com' },
      spec: { ...written.spec, group: 'edited.example.com' },
    };
    const results = [];
    for (let seed = Number(SEED); results.length < REQUESTS / 4; seed++) {
      const r = randomFrom(seed);
      const edited = r.chance(0.3) ? editSchema(r, editSchema(r, crd)) : editSchema(r, crd);
      const object = r.chance(0.3) ? withLaxVersion(edited) : edited;
      const result = await compare(
        cluster,
        [],
        null,
        { action: 'create', manager: 'tester', object },
        { dryRun: true },
      );
      results.push({ ...result, kind: 'apiextensions CRD', seed, index: 0 });
    }
    expectAgreement(results);
  },
);
