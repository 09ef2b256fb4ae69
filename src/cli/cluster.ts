import { execFile } from 'node:child_process';
import {
  builtInSchema,
  compactJson,
  groupOf,
  kindOf,
  LIMITS,
  listAt,
  parseDocuments,
  stringAt,
  type Json,
} from '../engine/internal.ts';
import type { TextFile } from '../report/printed/types.ts';
import { UsageError } from './usage.ts';

const NOTHING = '{"apiVersion":"v1","kind":"List","items":[]}';

/** Only these verbs can be run, and each only reads. */
type Reading = ['get', ...string[]] | ['api-versions'] | ['config', 'view', ...string[]];

function kubectl(words: Reading, context: string | undefined, input = ''): Promise<string> {
  const args = [...words, ...(context === undefined ? [] : [`--context=${context}`])];
  return new Promise((resolve, reject) => {
    const child = execFile('kubectl', args, { maxBuffer: LIMITS.paneBytes }, (error, stdout, stderr) => {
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

async function get(stubs: Stub[], flags: string[], context: string | undefined): Promise<string> {
  const unique = [...new Set(stubs.map((stub) => JSON.stringify(stub)))];
  if (unique.length === 0) return NOTHING;
  const text = await kubectl(
    ['get', '--ignore-not-found', '-o', 'json', ...flags, '-f', '-'],
    context,
    unique.join('\n'),
  );
  return text.trim() === '' ? NOTHING : text;
}

/** The names of the CRDs of those custom kinds that the cluster serves, by `apiVersion kind`. */
async function servedKinds(apiVersions: string[], context: string | undefined): Promise<Map<string, string>> {
  const served = new Set((await kubectl(['api-versions'], context)).split(/\s+/));
  const lists = apiVersions
    .filter((apiVersion) => served.has(apiVersion))
    .map(async (apiVersion) => {
      const [listing] = parseDocuments(await kubectl(['get', '--raw', `/apis/${apiVersion}`], context));
      return listAt(listing, ['resources']).flatMap((resource): [string, string][] => {
        const [plural = '', kind] = [stringAt(resource, ['name']), stringAt(resource, ['kind'])];
        return plural.includes('/') ? [] : [[`${apiVersion} ${kind}`, `${plural}.${groupOf(apiVersion)}`]];
      });
    });
  return new Map((await Promise.all(lists)).flat());
}

export const namespaceOfContext = async (context: string | undefined): Promise<string> =>
  (
    await kubectl(['config', 'view', '--minify', '-o', 'jsonpath={.contexts[0].context.namespace}'], context)
  ).trim() || 'default';

/** What the cluster holds of these objects, with managedFields, and the CRDs of their kinds. */
export async function readCluster(
  documents: readonly Json[],
  namespace: string,
  context: string | undefined,
): Promise<{ live: TextFile; crds: TextFile }> {
  const byIdentity = new Map<string, Stub>();
  for (const document of documents) {
    const [kind, name] = [kindOf(document), stringAt(document, ['metadata', 'name'])];
    if (!kind || !name) continue;
    const metadata = { name, namespace: stringAt(document, ['metadata', 'namespace']) || namespace };
    // Of one object in two versions, the later counts.
    byIdentity.set(compactJson([groupOf(kind.apiVersion), kind.kind, metadata]), { ...kind, metadata });
  }
  if (byIdentity.size === 0)
    throw new UsageError(
      '--cluster needs objects with an apiVersion, a kind and a name, to know what to read.',
    );
  const stubs = [...byIdentity.values()];
  const isCustom = ({ apiVersion, kind }: Stub) => !builtInSchema(apiVersion, kind);
  const groups = new Set(stubs.filter(isCustom).map(({ apiVersion }) => apiVersion));
  const served =
    groups.size > 0 ? await servedKinds([...groups].filter(groupOf), context) : new Map<string, string>();
  const crdOf = ({ apiVersion, kind }: Stub) => served.get(`${apiVersion} ${kind}`);
  const crds = stubs
    .flatMap((stub) => crdOf(stub) ?? [])
    .filter(
      (name) =>
        !stubs.some(({ kind, metadata }) => kind === 'CustomResourceDefinition' && metadata.name === name),
    )
    .map((name) => ({
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name },
    }));
  const [live, definitions] = await Promise.all([
    get(
      stubs.filter((stub) => !isCustom(stub) || crdOf(stub)),
      ['--show-managed-fields'],
      context,
    ),
    get(crds, [], context),
  ]);
  return {
    live: { name: 'the cluster', text: live, isFetched: true },
    crds: { name: "the cluster's CRDs", text: definitions === NOTHING ? '' : definitions },
  };
}
