import {
  builtInType,
  groupKindOf,
  groupOf,
  kindOf,
  listAt,
  parseJson,
  stringAt,
  valueAt,
  type Json,
  type KindName,
  type ObjectScope,
} from '../engine/internal.ts';
import { failureOf, type Kubectl } from './kubectl.ts';
import {
  askLists,
  askNamespace,
  askObjects,
  askRaw,
  FORBIDDEN,
  NO_SUCH_KIND,
  NO_SUCH_RESOURCE,
  type Resource,
} from './readings.ts';
import { UsageError } from './usage.ts';

/** Objects, and the parts of the question that the server would not answer. The rest does not exist. */
export interface Found {
  objects: Json[];
  forbidden: ObjectScope[];
}

export interface Wanted {
  resource: Resource;
  namespace?: string;
  name: string;
}

export const together = (parts: readonly Found[]): Found => ({
  objects: parts.flatMap(({ objects }) => objects),
  forbidden: parts.flatMap(({ forbidden }) => forbidden),
});

export const uniqueBy = <T>(items: readonly T[], keyOf: (item: T) => unknown = (item) => item): T[] => [
  ...new Map(items.map((item) => [JSON.stringify(keyOf(item)), item])).values(),
];

export const scopeOf = ({
  resource,
  namespace,
  name,
}: Omit<Wanted, 'name'> & { name?: string }): ObjectScope => ({
  kind: groupKindOf(resource),
  ...(resource.namespaced && { namespace }),
  ...(name !== undefined && { name }),
});

export function scopeOfObject(object: Json): ObjectScope {
  const [namespace, name] = ['namespace', 'name'].map((field) => stringAt(object, ['metadata', field]));
  return {
    kind: groupKindOf(kindOf(object) ?? { apiVersion: '', kind: '' }),
    ...(namespace && { namespace }),
    name,
  };
}

export const keyOf = ({ kind, namespace = '', name = '' }: ObjectScope): string =>
  `${kind} ${namespace}/${name}`;

export const canBeNamespace = (name: string): boolean => /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/.test(name);

/** It is not quoted, since it may hold a Secret. */
const unreadable = () =>
  new UsageError(
    'kubectl printed something else than its answer, or only a part of it. A script around it must warn on standard error.',
  );

function jsonIn(stdout: string): Json {
  const value = parseJson(stdout);
  if (value === undefined) throw unreadable();
  return value;
}

function objectsIn(stdout: string): Json[] {
  const value = jsonIn(stdout);
  if (!kindOf(value)) throw unreadable();
  return stringAt(value, ['kind']) === 'List' ? [...listAt(value, ['items'])] : [value];
}

export async function namespaceOfContext(kubectl: Kubectl): Promise<string> {
  const name = (await askNamespace(kubectl)).stdout.trim() || 'default';
  if (!canBeNamespace(name)) throw unreadable();
  return name;
}

/** What the server has at a path. */
export async function readRaw(
  kubectl: Kubectl,
  path: string,
): Promise<{ value?: Json; isForbidden: boolean }> {
  const { stdout, errors } = await askRaw(kubectl, path);
  return {
    value: errors.length > 0 ? undefined : jsonIn(stdout),
    isForbidden: errors.some((line) => FORBIDDEN.test(line)),
  };
}

export const pathOf = (apiVersion: string): string =>
  `/${groupOf(apiVersion) ? 'apis' : 'api'}/${apiVersion.split('/').map(encodeURIComponent).join('/')}`;

/** Nothing if the cluster does not serve the kind. kubectl's own list of kinds may be stale, or lack a group that is down. */
export async function resourceOf(
  kubectl: Kubectl,
  { apiVersion, kind }: KindName,
): Promise<Resource | undefined> {
  const builtIn = builtInType(apiVersion, kind);
  if (builtIn || !/^[a-z\d][a-z\d.-]*\/[a-z\d-]+$/.test(apiVersion)) return builtIn;
  const { value, isForbidden } = await readRaw(kubectl, pathOf(apiVersion));
  if (isForbidden) throw failureOf('get', `you may not see which kinds ${apiVersion} has.`);
  const served = listAt(value, ['resources']).find(
    (resource) => stringAt(resource, ['kind']) === kind && !stringAt(resource, ['name'])?.includes('/'),
  );
  const plural = stringAt(served, ['name']);
  return plural
    ? { apiVersion, kind, plural, namespaced: valueAt(served, ['namespaced']) === true }
    : undefined;
}

/** The kind in the version that its group prefers, whose CRD says which versions there are. */
export async function preferredResourceOf(
  kubectl: Kubectl,
  { apiVersion, kind }: KindName,
): Promise<Resource | undefined> {
  const group = groupOf(apiVersion);
  if (!/^[a-z\d][a-z\d-]*\.[a-z\d.-]+$/.test(group)) return undefined;
  const preferred = stringAt((await readRaw(kubectl, `/apis/${group}`)).value, [
    'preferredVersion',
    'groupVersion',
  ]);
  return preferred ? resourceOf(kubectl, { apiVersion: preferred, kind }) : undefined;
}

export const qualifiedName = ({ plural, apiVersion }: Resource): string =>
  [plural, groupOf(apiVersion)].filter(Boolean).join('.');

/** Those of `unanswered` that an error forbids. One in other words than RBAC's may be about any of them. */
function forbiddenAmong(
  unanswered: readonly (Omit<Wanted, 'name'> & { name?: string })[],
  errors: readonly string[],
) {
  const named = errors
    .filter((line) => FORBIDDEN.test(line))
    .map((line) => {
      const subject = /\(Forbidden\): (\S+(?: ".*?")?) is forbidden:/.exec(line)?.[1];
      const namespace = / in the namespace "(.*?)"/.exec(line)?.[1];
      return unanswered.filter(
        ({ resource, name, namespace: own }) =>
          subject === qualifiedName(resource) + (name ? ` ${JSON.stringify(name)}` : '') &&
          (!resource.namespaced || !namespace || !own || own === namespace),
      );
    });
  return (named.some((each) => each.length === 0) ? unanswered : [...new Set(named.flat())]).map(scopeOf);
}

/** kubectl asks for one object after another, so a long list is shared out, and each share ends in time. */
const FEWEST_TO_SHARE = 40;
const MOST_EACH = 100;

async function getShare(kubectl: Kubectl, share: readonly Wanted[]): Promise<Found> {
  const stubs = share.map(({ resource: { apiVersion, kind }, namespace, name }) => ({
    apiVersion,
    kind,
    metadata: { name, namespace },
  }));
  const { stdout, errors } = await askObjects(kubectl, stubs);
  // An older server lacks some built-in kinds. A custom one was just seen, so kubectl has missed it.
  for (const line of errors) {
    const [, kind, apiVersion] = NO_SUCH_KIND.exec(line) ?? [];
    if (kind && apiVersion && !builtInType(apiVersion, kind)) throw failureOf('get', line);
  }
  const objects = stdout.trim() === '' ? [] : objectsIn(stdout);
  const found = new Set(objects.map((object) => keyOf(scopeOfObject(object))));
  const unanswered = share.filter((wanted) => !found.has(keyOf(scopeOf(wanted))));
  return { objects, forbidden: forbiddenAmong(unanswered, errors) };
}

/** Of one object in two versions, the later counts. */
export async function getObjects(kubectl: Kubectl, wanted: readonly Wanted[]): Promise<Found> {
  // kubectl will not ask for a name that cannot be part of a path, and no object has one.
  const all = uniqueBy(wanted, scopeOf).filter(
    ({ resource, name, namespace = '' }) =>
      !/^\.\.?$|[/%]/.test(name) && (!resource.namespaced || canBeNamespace(namespace)),
  );
  const length = Math.max(Math.ceil(all.length / MOST_EACH), all.length >= FEWEST_TO_SHARE ? 2 : 0);
  // Dealt out kind by kind, so that no share has all the large ones.
  const sorted = all.toSorted(
    (a, b) => Number(a.resource.kind > b.resource.kind) - Number(a.resource.kind < b.resource.kind),
  );
  const shares = Array.from({ length }, (_, share) =>
    sorted.filter((_wanted, index) => index % length === share),
  );
  return together(await Promise.all(shares.map((share) => getShare(kubectl, share))));
}

/** Every object of these kinds, in one namespace or else the context's. */
export async function listObjects(
  kubectl: Kubectl,
  resources: readonly Resource[],
  namespace?: string,
): Promise<Found> {
  if (resources.length === 0) return together([]);
  const { stdout, errors } = await askLists(kubectl, resources, namespace);
  const lacking = errors.find((line) => NO_SUCH_RESOURCE.test(line));
  if (lacking) {
    // kubectl reads nothing if it does not know one of them. Before 1.30, servers had no policies.
    const lacked = resources.find(({ plural }) => plural === NO_SUCH_RESOURCE.exec(lacking)?.[1]);
    if (!lacked || !groupOf(lacked.apiVersion) || (await isServed(kubectl, lacked)))
      throw failureOf('get', lacking);
    return listObjects(
      kubectl,
      resources.filter((resource) => resource !== lacked),
      namespace,
    );
  }
  const objects = errors.length > 0 && stdout.trim() === '' ? [] : objectsIn(stdout);
  const listed = new Set(objects.map((object) => stringAt(object, ['kind'])));
  const unanswered = resources
    .filter(({ kind }) => !listed.has(kind))
    .map((resource) => ({ resource, namespace }));
  return { objects, forbidden: forbiddenAmong(unanswered, errors) };
}

async function isServed(kubectl: Kubectl, { apiVersion, plural }: Resource): Promise<boolean> {
  const { value, isForbidden } = await readRaw(kubectl, pathOf(apiVersion));
  return (
    isForbidden || listAt(value, ['resources']).some((resource) => stringAt(resource, ['name']) === plural)
  );
}

const CRDS: Resource = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  plural: 'customresourcedefinitions',
  namespaced: false,
};

export const isBuiltIn = ({ apiVersion, kind }: KindName): boolean =>
  builtInType(apiVersion, kind) !== undefined;

export const crdsOf = (resources: readonly Resource[]): Wanted[] =>
  resources
    .filter((resource) => !isBuiltIn(resource))
    .map((resource) => ({ resource: CRDS, name: qualifiedName(resource) }));
