import type { ObjectRole } from '../case/types.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { Mismatch } from '../decode/mismatch.ts';
import type { ServedType } from '../kinds/model.ts';
import { groupOf, kindOf } from '../schema/kind-of.ts';
import type { KindName } from '../schema/model.ts';
import type { Member } from '../senders/tools/tool.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { LIMITS } from '../value/limits.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { stringAt, valueAt } from '../value/path.ts';
import type { Identity, Release, Sources } from './types.ts';

/** The documents that are one object. */
export interface Pair extends Member, Identity {
  type: ServedType;
  sources: Sources;
}

export const ROLES: readonly ObjectRole[] = ['modified', 'original', 'live'];
const TITLES = { original: 'Original', modified: 'Modified', live: 'Live' };

/** The server ends a `generateName` with five characters of its own. */
function nameOf(document: Json): string | undefined {
  const prefix = stringAt(document, ['metadata', 'generateName']);
  return stringAt(document, ['metadata', 'name']) || (prefix && `${prefix}xxxxx`);
}

const namespaceOf = (document: Json) => stringAt(document, ['metadata', 'namespace']) || undefined;

export const keyOf = ({ apiVersion, kind, namespace = '', name }: Omit<Identity, 'key'>): string =>
  `${groupOf(apiVersion)}/${kind}/${namespace}/${name}`;

export function requireFewEnough(count: number): void {
  if (count <= LIMITS.releaseObjects) return;
  throw new PatchError(
    'limit-exceeded',
    `A release has a limit of ${LIMITS.releaseObjects.toLocaleString('en')} objects.`,
  );
}

/** Runs `read`, and puts the document's place in front of the path of any fault that it finds. */
export function inDocument<T>(role: ObjectRole, index: number, read: () => T): T {
  const result = attempt(read);
  if (!(result instanceof PatchError)) return result;
  throw new PatchError(result.code, result.message, { path: [role, index, ...(result.path ?? [])] });
}

/** Modified's CRDs are installed before its custom resources, so they come before any other of their name. */
export function crdsOf({ cluster, modified, live = [], original = [] }: Release): Json[] {
  const isCrd = (document: Json) =>
    kindOf(document)?.kind === 'CustomResourceDefinition' &&
    kindOf(document)?.apiVersion === 'apiextensions.k8s.io/v1';
  const all = [...modified.filter(isCrd), ...cluster.crds, ...live.filter(isCrd), ...original.filter(isCrd)];
  const byName = new Map<Json, Json>();
  for (const crd of all) if (!byName.has(nameOf(crd) ?? crd)) byName.set(nameOf(crd) ?? crd, crd);
  return [...byName.values()];
}

const label = (document: Json) => `${kindOf(document)?.kind} ${nameOf(document)}`;

/** Live may also hold the objects of other releases. */
export function ownLive({ modified, original = [], live = [] }: Release): Json[] {
  const named = new Set([...modified, ...original].map(label));
  return live.filter((document) => named.has(label(document)));
}

/** Rendered manifests often name no namespace. Theirs is taken to be the one in which Live has the most of them. */
export function likelyNamespace({ modified, original = [], live = [] }: Release): string | undefined {
  const homeless = new Set(
    [...modified, ...original].filter((document) => !namespaceOf(document)).map(label),
  );
  const votes = new Map<string, number>();
  for (const document of live) {
    const namespace = namespaceOf(document);
    if (namespace && homeless.has(label(document))) votes.set(namespace, (votes.get(namespace) ?? 0) + 1);
  }
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function identify(document: Json, cluster: Cluster, home: string): Omit<Pair, 'sources'> {
  for (const field of ['name', 'namespace']) {
    const path = ['metadata', field];
    const value = valueAt(document, path) ?? '';
    if (typeof value !== 'string') throw new Mismatch(path, value, 'a string', '');
  }
  const [kind, name] = [kindOf(document), nameOf(document)];
  if (!isObject(document) || !kind || !name)
    throw new PatchError(
      'not-a-manifest',
      'Among several objects, each needs an `apiVersion`, a `kind` and a `metadata.name`.',
    );
  const type = cluster.typeOf(kind);
  const identity = { ...kind, name, ...(type.namespaced && { namespace: namespaceOf(document) ?? home }) };
  return { ...identity, key: keyOf(identity), type };
}

/** A CRD is compiled when its kind is first asked for, but a fault in it belongs to its own document. */
function blameBrokenCrd(release: Release, cluster: Cluster, { apiVersion, kind }: KindName): void {
  const defines = (crd: Json) =>
    stringAt(crd, ['spec', 'names', 'kind']) === kind &&
    stringAt(crd, ['spec', 'group']) === groupOf(apiVersion);
  const crd = cluster.crds.find(defines);
  for (const role of ROLES) {
    const index = crd ? (release[role]?.indexOf(crd) ?? -1) : -1;
    if (crd && index >= 0) inDocument(role, index, () => cluster.versionsOf(crd));
  }
}

/** Pairs by group, kind, namespace and name. Modified's objects come first, in its order. */
export function pairUp(release: Release, cluster: Cluster, home: string): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const role of ROLES) {
    for (const [index, document] of (release[role] ?? []).entries()) {
      if (document === null) continue;
      const kind = kindOf(document);
      if (kind && attempt(() => cluster.typeOf(kind)) instanceof PatchError)
        blameBrokenCrd(release, cluster, kind);
      inDocument(role, index, () => {
        const identity = identify(document, cluster, home);
        const pair = pairs.get(identity.key) ?? { ...identity, sources: {} };
        if (pair[role])
          throw new PatchError('duplicate-key', `${TITLES[role]} has ${pair.kind} \`${pair.name}\` twice.`, {
            path: ['metadata', 'name'],
          });
        pair[role] = document as JsonObject;
        pair.sources[role] = index;
        pairs.set(pair.key, pair);
      });
    }
  }
  requireFewEnough(pairs.size);
  return [...pairs.values()];
}
