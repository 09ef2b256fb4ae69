import { writeFileSync } from 'node:fs';
import type { Limit, OlderServer } from '../../src/engine/cluster/older/table.ts';
import { builtInKinds, listAt, stringAt, valueAt, type Json } from '../../src/engine/internal.ts';
import { formatFieldPath } from '../../src/engine/validation/faults.ts';
import { KUBERNETES_VERSION, OLDER_VERSIONS } from '../cluster/programs.ts';
import { startCluster, type Cluster } from '../cluster/server.ts';
import table from '../../src/engine/schema/built-in.generated.json' with { type: 'json' };
import { fieldsOf, readApi, type Api } from './older/openapi.ts';
import { idOf, PLACES, probesOf, type Place, type Probe } from './older/probes.ts';

// Measures what older servers lack, by their OpenAPI and by dry runs, and writes the table of src/engine/cluster/older.
// It prints the differences that the table cannot hold.

const TABLE = new URL('../../src/engine/cluster/older/table.generated.json', import.meta.url);

async function onServer<T>(version: string, work: (cluster: Cluster, api: Api) => Promise<T>): Promise<T> {
  const cluster = await startCluster({ version });
  return work(cluster, await readApi(cluster)).finally(() => cluster.stop());
}

interface Answer {
  probe: Probe;
  outcome: 'kept' | 'dropped' | 'reset' | 'refused' | 'other';
  /** The outermost field that was dropped. */
  lost?: Place;
  kept?: Json;
  message?: string;
  /** The field that a refusal names. */
  blamed?: string;
}

const sentIn = ({ object, path }: Probe) => valueAt(object, path) ?? null;

async function ask(cluster: Cluster, probe: Probe): Promise<Answer> {
  const { apiVersion, plural, namespaced } = probe.place.type;
  const url = `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}${namespaced ? '/namespaces/default' : ''}/${plural}?dryRun=All`;
  const { code, body } = await cluster.send('POST', url, probe.object);
  if (code === 201) {
    const outermost = (place?: Place): Place | undefined =>
      place && valueAt(body, place.path) === undefined ? (outermost(place.parent) ?? place) : undefined;
    const [lost, kept] = [outermost(probe.place), valueAt(body, probe.path)];
    if (lost) return { probe, outcome: 'dropped', lost };
    return { probe, outcome: typeof kept === 'object' || kept === sentIn(probe) ? 'kept' : 'reset', kept };
  }
  const shown = `: ${JSON.stringify(valueAt(probe.object, probe.path))}: `;
  const causes = listAt(body, ['details', 'causes']);
  const own = causes.find((cause) => stringAt(cause, ['message'])?.includes(shown));
  return own
    ? { probe, outcome: 'refused', message: stringAt(own, ['message']), blamed: stringAt(own, ['field']) }
    : { probe, outcome: 'other', message: stringAt(body, ['message']) };
}

async function askAll(cluster: Cluster, probes: Probe[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const probe of probes) answers.push(await ask(cluster, probe));
  return answers;
}

/** A message may name the pattern that a text must have. It is kept if it agrees with every answer. */
function limitOf(answers: Answer[]): Limit {
  const refused = answers.filter(({ outcome }) => outcome === 'refused');
  const [, type, detail = ''] =
    /^(Invalid value|Unsupported value): (?:"[^"]*"|\w+): (.*)$/s.exec(refused[0]?.message ?? '') ?? [];
  const named = /regex used for validation is '(.*)'\)$/.exec(detail)?.[1];
  const pattern = (named ? [named, `(?:${named})\\.?`] : []).find((source) =>
    answers.every(
      ({ probe, outcome }) =>
        new RegExp(`^(?:${source})$`).test(sentIn(probe) as string) === (outcome === 'kept'),
    ),
  );
  const blamesParent =
    refused.some(({ probe, blamed }) => blamed?.endsWith(`.${probe.place.parent?.name}`)) || undefined;
  const fault = {
    type: type === 'Unsupported value' ? type : 'Invalid value',
    detail,
    blamesParent,
  } as const;
  return pattern ? { ...fault, pattern } : { ...fault, values: refused.map(({ probe }) => sentIn(probe)) };
}

const NEWEST_KINDS = builtInKinds().map(({ apiVersion, kind }) => `${apiVersion} ${kind}`);
const NEWEST_FIELDS = Object.entries(table.types).flatMap(([struct, { fields }]) =>
  Object.keys(fields).map((name) => ({ struct, name })),
);

const has = (api: Api, { struct, name }: Pick<Place, 'struct' | 'name'>) =>
  fieldsOf(api, struct).includes(name);
const serves = (api: Api, { place: { type } }: Probe) => api.kinds.has(`${type.apiVersion} ${type.kind}`);

function describe(version: string, api: Api, answers: Answer[]): OlderServer {
  const server: OlderServer = {
    lacksKinds: NEWEST_KINDS.filter((kind) => !api.kinds.has(kind)),
    stillServes: [...api.kinds].filter((kind) => !NEWEST_KINDS.includes(kind)).sort(),
    lacksFields: NEWEST_FIELDS.filter(
      ({ struct, name }) => api.structs.has(struct) && !has(api, { struct, name }),
    ).map(({ struct, name }) => `${struct}.${name}`),
    drops: {},
    resets: {},
    limits: {},
  };
  for (const { lost } of answers)
    if (lost && has(api, lost))
      server.drops[idOf(lost)] = [...new Set([...(server.drops[idOf(lost)] ?? []), lost.type.kind])].sort();
  for (const id of new Set(answers.map(({ probe }) => idOf(probe.place)))) {
    const own = answers.filter(({ probe }) => idOf(probe.place) === id);
    const first = own.filter(({ probe }) => probe.place === own[0]?.probe.place);
    if (first.some(({ outcome }) => outcome === 'refused')) server.limits[id] = limitOf(first);
    const reset = own.find(({ outcome }) => outcome === 'reset');
    if (reset) server.resets[id] = reset.kept;
    const other = own.find(({ outcome }) => outcome === 'other');
    if (other)
      console.log(
        `${version}, not held: ${formatFieldPath(other.probe.path)} = ${JSON.stringify(sentIn(other.probe))}: ${other.message}`,
      );
  }
  return server;
}

const newest = await onServer(KUBERNETES_VERSION, (_, api) => Promise.resolve(api));
const firstOfEach = (places: Place[], keyOf: (place: Place) => string) =>
  [...new Map(places.toReversed().map((place) => [keyOf(place), place])).values()].reverse();
const fields = firstOfEach(PLACES, idOf);
let probes = fields.flatMap((place) => probesOf(newest, place));
const probed = new Set(probes.map(({ place }) => place));
console.log(
  `${probes.length} probes. A valid object was found for ${probed.size} of ${fields.length} fields.`,
);

const measured: { version: string; api: Api; answers: Answer[] }[] = [];
for (const version of OLDER_VERSIONS)
  await onServer(version, async (cluster, api) => {
    const answers = await askAll(
      cluster,
      probes.filter((probe) => serves(api, probe)),
    );
    // One kind may drop what another, which holds it as a template, keeps.
    const witnesses = new Map(
      answers
        .flatMap(({ lost, probe }) => (lost && has(api, lost) ? [[idOf(lost), probe.place] as const] : []))
        .reverse(),
    );
    const elsewhere = [...witnesses.values()]
      .flatMap((witness) =>
        firstOfEach(
          PLACES.filter((place) => idOf(place) === idOf(witness)),
          ({ type }) => type.kind,
        ),
      )
      .filter((place) => !probed.has(place) && probed.add(place))
      .flatMap((place) => probesOf(newest, place).slice(0, 1));
    answers.push(
      ...(await askAll(
        cluster,
        elsewhere.filter((probe) => serves(api, probe)),
      )),
    );
    // What one version takes, the next does too.
    const differing = new Set(
      answers.filter(({ outcome }) => outcome !== 'kept').map(({ probe }) => idOf(probe.place)),
    );
    probes = [...probes, ...elsewhere].filter(
      (probe) => !serves(api, probe) || differing.has(idOf(probe.place)),
    );
    measured.push({ version, api, answers: answers.filter(({ probe }) => differing.has(idOf(probe.place))) });
  });

const suspects = [...new Set(measured.flatMap(({ answers }) => answers.map(({ probe }) => probe)))];
const today = await onServer(KUBERNETES_VERSION, (cluster) => askAll(cluster, suspects));
const sound = new Set(today.filter(({ outcome }) => outcome === 'kept').map(({ probe }) => probe));
const servers = measured.map(({ version, api, answers }) => [
  version.replace(/\.\d+$/, ''),
  describe(
    version,
    api,
    answers.filter(({ probe }) => sound.has(probe)),
  ),
]);
const oneLineEach = (text: string) => text.replaceAll(/\n {4,}|\n {3}(?=[\]}])/g, '');
writeFileSync(TABLE, `${oneLineEach(JSON.stringify(Object.fromEntries(servers), undefined, 1))}\n`);
