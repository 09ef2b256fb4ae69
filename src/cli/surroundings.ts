import {
  groupKindOf,
  isCrd,
  kindOf,
  KUBERNETES_VERSIONS,
  LAST_APPLIED,
  listAt,
  minorVersion,
  objectAt,
  stringAt,
  toJson,
  withValueAt,
  type Json,
  type KindName,
  type ObjectScope,
  type Path,
} from '../engine/internal.ts';
import { SNAPSHOT, type Snapshot } from '../report/cluster.ts';
import {
  isBuiltIn,
  keyOf,
  listObjects,
  pathOf,
  readRaw,
  scopeOfObject,
  together,
  uniqueBy,
  type Found,
} from './cluster.ts';
import { failureOf, type Kubectl } from './kubectl.ts';
import { readParameters } from './parameters.ts';
import { FIRST_LISTS, IN_NAMESPACE } from './readings.ts';

/** What reading Live has shown. */
export interface InPlay {
  /** For objects that name none. */
  namespace: string;
  namespaces: string[];
  /** Their Namespace objects, and the CRDs of the kinds in play. */
  beside: Found;
  served: KindName[];
  unserved: KindName[];
  live: Json[];
  modified: Json[];
}

/** `asked` is `--namespace`, and `usual` that or else the context's. */
export async function readGuards(
  kubectl: Kubectl,
  namespaces: readonly string[],
  { asked, usual }: { asked?: string; usual: string },
): Promise<Found> {
  const [first, others] = await Promise.all([
    listObjects(kubectl, FIRST_LISTS, asked),
    Promise.all(
      namespaces.filter((name) => name !== usual).map((name) => listObjects(kubectl, IN_NAMESPACE, name)),
    ),
  ]);
  const placed = (scope: ObjectScope) => ('namespace' in scope ? { ...scope, namespace: usual } : scope);
  const isInPlay = ({ namespace }: ObjectScope) => !namespace || namespaces.includes(namespace);
  const objects = first.objects.filter((object) => isInPlay(scopeOfObject(object)));
  return together([{ objects, forbidden: first.forbidden.map(placed).filter(isInPlay) }, ...others]);
}

/** The server's version, and for one that is not the modelled one, its own account of the kinds that have no CRD. */
async function readVersion(
  kubectl: Kubectl,
  { served, beside, live }: InPlay,
): Promise<Found & { version?: string }> {
  const { value, isForbidden } = await readRaw(kubectl, '/version');
  if (isForbidden) return { objects: [], forbidden: [{ kind: '/version' }] };
  const version = stringAt(value, ['gitVersion']);
  if (!version) throw failureOf('get', 'the server names no version, so it is no Kubernetes.');
  if (minorVersion(version) === KUBERNETES_VERSIONS[0]) return { ...together([]), version };
  const defined = new Set(
    [...beside.objects, ...live].filter(isCrd).map((crd) => stringAt(crd, ['spec', 'group'])),
  );
  const apiVersions = served.filter((kind) => isBuiltIn(kind) || !defined.has(kind.apiVersion.split('/')[0]));
  const documents = uniqueBy(apiVersions.map(({ apiVersion }) => `/openapi/v3${pathOf(apiVersion)}`)).map(
    async (path) => {
      const read = await readRaw(kubectl, path);
      return {
        objects: read.value ? [read.value] : [],
        forbidden: read.isForbidden ? [{ kind: '/openapi/v3' }] : [],
      };
    },
  );
  return { ...together(await Promise.all(documents)), version };
}

const PODS = { apiVersion: 'v1', kind: 'Pod', plural: 'pods', namespaced: true };

/** Pod Security names the pods that a new standard would not admit, so only such a change reads them. */
async function readPods(kubectl: Kubectl, { live, modified }: InPlay): Promise<Found> {
  const namespacesIn = (documents: Json[]) =>
    documents.filter((document) => stringAt(document, ['kind']) === 'Namespace');
  const nameOf = (namespace: Json) => stringAt(namespace, ['metadata', 'name']);
  const standardOf = (namespace: Json) =>
    ['enforce', 'enforce-version']
      .map((label) => stringAt(namespace, ['metadata', 'labels', `pod-security.kubernetes.io/${label}`]))
      .join('');
  const standards = new Map(
    namespacesIn(modified).map((namespace) => [nameOf(namespace), standardOf(namespace)]),
  );
  const changed = namespacesIn(live).filter(
    (held) => (standards.get(nameOf(held)) || standardOf(held)) !== standardOf(held),
  );
  return together(
    await Promise.all(changed.map((namespace) => listObjects(kubectl, [PODS], nameOf(namespace)))),
  );
}

/** Less what no guard reads, and what may be bulky or hold a password. */
function trimmed(object: Json): Json {
  const inEach = (list: Path, ...fields: Path[]) =>
    listAt(object, list).flatMap((_, index) => fields.map((field): Path => [...list, index, ...field]));
  const kind = kindOf(object);
  if (!kind || !objectAt(object, ['metadata'])) return object;
  const containers =
    groupKindOf(kind) === 'Pod' ? ['containers', 'initContainers', 'ephemeralContainers'] : [];
  const needless: Path[] = [
    ['metadata', 'managedFields'],
    ['metadata', 'annotations', LAST_APPLIED],
    ...(isCrd(object) ? [['spec', 'conversion', 'webhook', 'clientConfig', 'caBundle']] : []),
    ...(kind.kind.endsWith('WebhookConfiguration') ? inEach(['webhooks'], ['clientConfig', 'caBundle']) : []),
    ...containers.flatMap((list) => inEach(['spec', list], ['env'], ['command'], ['args'])),
  ];
  return needless.reduce((rest, path) => withValueAt(rest, path, undefined), object);
}

/** A Snapshot document, and then all that the cluster holds that bears on the release. */
export async function readSurroundings(kubectl: Kubectl, inPlay: InPlay, guards: Found): Promise<Json[]> {
  const { namespace, namespaces, modified, beside, unserved } = inPlay;
  const [described, parameters, pods] = await Promise.all([
    readVersion(kubectl, inPlay),
    readParameters(kubectl, [...guards.objects, ...modified], namespaces),
    readPods(kubectl, inPlay),
  ]);
  const found = together([beside, guards, parameters, pods]);
  const forbidden = uniqueBy([...found.forbidden, ...described.forbidden], keyOf);
  const keys = new Set(forbidden.map(keyOf));
  const isUnread = (kind: string) =>
    keys.has(keyOf({ kind })) ||
    (namespaces.length > 0 &&
      namespaces.every((name) =>
        keys.has(keyOf(kind === 'Namespace' ? { kind, name } : { kind, namespace: name })),
      ));
  const kinds = ['Namespace', ...FIRST_LISTS.map(groupKindOf)].filter((kind) => !isUnread(kind));
  const snapshot: Snapshot = {
    version: described.version,
    namespace,
    complete: { kinds, namespaces, parameters: parameters.selections, forbidden },
    unserved: uniqueBy([...unserved, ...parameters.unserved]),
  };
  return [
    toJson({ ...SNAPSHOT, ...snapshot }) as unknown as Json,
    ...uniqueBy(found.objects, scopeOfObject).map(trimmed),
    ...described.objects,
  ];
}
