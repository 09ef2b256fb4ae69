import { execFile } from 'node:child_process';
import {
  builtInSchema,
  compactJson,
  groupOf,
  kindOf,
  LIMITS,
  listAt,
  parseDocuments,
  readSource,
  stringAt,
  type Json,
  type KindName,
} from '../engine/internal.ts';
import type { TextFile } from '../report/printed/types.ts';
import { UsageError } from './usage.ts';

const NOTHING = '{"apiVersion":"v1","kind":"List","items":[]}';
const CRD = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition' };

/** Only these verbs can be run, and each only reads. */
type Reading = ['get', ...string[]] | ['api-versions'] | ['config', 'view', ...string[]];

function kubectl(words: Reading, context: string | undefined, input = ''): Promise<string> {
  const args = [...words, ...(context === undefined ? [] : [`--context=${context}`])];
  // At Go's usual setting, kubectl spends a fifth of its time collecting garbage.
  const env = { GOGC: '400', ...process.env };
  return new Promise((resolve, reject) => {
    const child = execFile('kubectl', args, { env, maxBuffer: LIMITS.paneBytes }, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      const said = stderr.trim().split('\n').at(-1) || error.message;
      reject(
        new UsageError(
          error.code === 'ENOENT'
            ? '--cluster needs kubectl on the PATH.'
            : `kubectl ${words[0]} failed: ${said}`,
        ),
      );
    });
    // A kubectl that ends before it has read its input says why by itself.
    child.stdin?.on('error', () => {}).end(input);
  });
}

interface Stub {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace?: string };
}

/** A kind that the cluster does not have, with the versions of its group that it does. */
export type Unserved = KindName & { versions: string[] };

/** kubectl asks for one object after another, so a long list is shared out among several. */
const MOST_AT_ONCE = 2;
const FEWEST_EACH = 20;
/** kubectl takes a third longer to indent it. */
const COMPACT_JSON = 'jsonpath={}';

async function get(stubs: Stub[], context: string | undefined): Promise<string[]> {
  const unique = [...new Set(stubs.map((stub) => JSON.stringify(stub)))];
  const length = Math.min(MOST_AT_ONCE, Math.ceil(unique.length / FEWEST_EACH));
  const texts = Array.from({ length }, (_, share) =>
    kubectl(
      ['get', '--ignore-not-found', '--show-managed-fields', '-o', COMPACT_JSON, '-f', '-'],
      context,
      unique.filter((_stub, index) => index % length === share).join('\n'),
    ),
  );
  return (await Promise.all(texts)).filter((text) => text.trim() !== '');
}

/** The names of the CRDs of those custom kinds that the cluster serves, by `apiVersion kind`. */
async function servedKinds(apiVersions: string[], context: string | undefined): Promise<Map<string, string>> {
  const lists = apiVersions.map(async (apiVersion) => {
    const [listing] = parseDocuments(await kubectl(['get', '--raw', `/apis/${apiVersion}`], context));
    return listAt(listing, ['resources']).flatMap((resource): [string, string][] => {
      const [plural = '', kind] = [stringAt(resource, ['name']), stringAt(resource, ['kind'])];
      return plural.includes('/') ? [] : [[`${apiVersion} ${kind}`, `${plural}.${groupOf(apiVersion)}`]];
    });
  });
  return new Map((await Promise.all(lists)).flat());
}

/** Those of the namespaces that do not exist. Whoever may not read namespaces learns of none. */
export async function missingNamespaces(names: string[], context: string | undefined): Promise<string[]> {
  const stubs = names.map((name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }));
  const texts = await get(stubs, context).catch(() => undefined);
  const found = texts?.flatMap((text) =>
    readSource(text).map(({ value }) => stringAt(value, ['metadata', 'name'])),
  );
  return names.filter((name) => found && !found.includes(name));
}

export const namespaceOfContext = async (context: string | undefined): Promise<string> =>
  (
    await kubectl(['config', 'view', '--minify', '-o', 'jsonpath={.contexts[0].context.namespace}'], context)
  ).trim() || 'default';

const isCustom = ({ apiVersion, kind }: Stub) => !builtInSchema(apiVersion, kind);

function stubsOf(documents: readonly Json[], namespace: string): Stub[] {
  const byIdentity = new Map<string, Stub>();
  for (const document of documents) {
    const [kind, name] = [kindOf(document), stringAt(document, ['metadata', 'name'])];
    if (!kind || !name) continue;
    const metadata = { name, namespace: stringAt(document, ['metadata', 'namespace']) || namespace };
    // Of one object in two versions, the later counts.
    byIdentity.set(compactJson([groupOf(kind.apiVersion), kind.kind, metadata]), { ...kind, metadata });
  }
  if (!documents.some(kindOf))
    throw new UsageError('--cluster needs objects with an apiVersion and a kind, to know what to read.');
  return [...byIdentity.values()];
}

/** Asking for a kind that is not installed would fail the whole command, so the served ones are found first. */
async function readCustom(
  all: Stub[],
  context: string | undefined,
): Promise<[live: string[], crds: string[], unserved: Unserved[]]> {
  const stubs = all.filter(isCustom);
  const apiVersions = [...new Set(stubs.map(({ apiVersion }) => apiVersion))].filter(groupOf);
  if (apiVersions.length === 0) return [[], [], []];
  const known = (await kubectl(['api-versions'], context)).split(/\s+/);
  const served = await servedKinds(
    apiVersions.filter((apiVersion) => known.includes(apiVersion)),
    context,
  );
  const crdOf = ({ apiVersion, kind }: Stub) => served.get(`${apiVersion} ${kind}`);
  const crds = stubs
    .flatMap((stub) => crdOf(stub) ?? [])
    .filter((name) => !all.some(({ kind, metadata }) => kind === CRD.kind && metadata.name === name))
    .map((name) => ({ ...CRD, metadata: { name } }));
  const [live, definitions] = await Promise.all([get(stubs.filter(crdOf), context), get(crds, context)]);
  const unserved = stubs
    .filter((stub) => !crdOf(stub))
    .map((stub) => ({
      ...stub,
      versions: known.filter((other) => groupOf(other) === groupOf(stub.apiVersion)),
    }));
  return [live, definitions, unserved];
}

/** What the cluster holds of these objects, with managedFields, and the CRDs of their kinds. */
export async function readCluster(
  documents: readonly Json[],
  namespace: string,
  context: string | undefined,
): Promise<{ live: TextFile[]; crds: TextFile[]; unserved: Unserved[] }> {
  const stubs = stubsOf(documents, namespace);
  const builtIn = stubs.filter((stub) => !isCustom(stub));
  const [found, [custom, crds, unserved]] = await Promise.all([
    get(builtIn, context),
    readCustom(stubs, context),
  ]);
  const live = [...found, ...custom];
  return {
    live: (live.length > 0 ? live : [NOTHING]).map((text) => ({
      name: 'the cluster',
      text,
      isFetched: true,
    })),
    crds: crds.map((text) => ({ name: "the cluster's CRDs", text, isFetched: true })),
    unserved,
  };
}
