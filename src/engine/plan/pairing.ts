import { OBJECT_ROLES } from '../case/documents.ts';
import type { ObjectRole } from '../case/types.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { Mismatch } from '../decode/mismatch.ts';
import type { ServedType } from '../kinds/model.ts';
import { groupKindOf, groupOf, kindOf, type KindName } from '../schema/model.ts';
import { ABOUT } from '../senders/catalog.ts';
import type { Member } from '../senders/tools/tool.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { attempt, PatchError, within } from '../value/patch-error.ts';
import { stringAt, valueAt } from '../value/path.ts';
import type { Identity, Release, Sources } from './types.ts';

/** The documents that are one object. */
export interface Pair extends Member, Identity {
  /** Absent for documents that were taken for one object, not paired. */
  type?: ServedType;
  sources: Sources;
  repeats?: Pair;
}

/** The server ends a `generateName` with five characters of its own. */
function nameOf(document: Json): string | undefined {
  const prefix = stringAt(document, ['metadata', 'generateName']);
  return stringAt(document, ['metadata', 'name']) || (prefix && `${prefix}xxxxx`);
}

export const namespaceOf = (document: Json | undefined) =>
  stringAt(document, ['metadata', 'namespace']) || undefined;

export const isNamed = (document: Json): boolean =>
  kindOf(document) !== undefined && Boolean(nameOf(document));

export const keyOf = ({ apiVersion, kind, namespace = '', name }: Omit<Identity, 'key'>): string =>
  `${groupOf(apiVersion)}/${kind}/${namespace}/${name}`;

const label = (document: Json) => `${kindOf(document)?.kind} ${nameOf(document)}`;

/** Live may also hold the objects of other releases. */
export function ownLive({ modified = [], original = [], live = [] }: Release): Json[] {
  const named = new Set([...modified, ...original].map(label));
  return live.filter((document) => named.has(label(document)));
}

/** Rendered manifests often name no namespace. Theirs is taken to be the one in which the other inputs have the most of them. */
export function likelyNamespace({ modified = [], original = [], live }: Release): string | undefined {
  const homeless = new Set(
    [...modified, ...original].filter((document) => !namespaceOf(document)).map(label),
  );
  const votes = new Map<string, number>();
  for (const document of live ??
    (modified.length === 1 && original.length === 1 ? [...modified, ...original] : [])) {
    const namespace = namespaceOf(document);
    if (namespace && homeless.has(label(document))) votes.set(namespace, (votes.get(namespace) ?? 0) + 1);
  }
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Fragments and plain JSON cannot be paired, and a two-way patch is the difference of whatever two it is given. */
export function isOneObject({
  isOneObject: isSaid,
  sender,
  original = [],
  modified,
  live = [],
  patch,
}: Release): boolean {
  if (isSaid || [original, modified ?? [], live].some((documents) => documents.length > 1))
    return isSaid ?? false;
  if (modified === undefined || patch) return true;
  return (
    modified.length > 0 && (!ABOUT[sender].declarative || ![...original, ...modified, ...live].every(isNamed))
  );
}

/** The one document of each input, under whatever name they give. */
export function onlyPair(release: Release): Pair {
  const documents = OBJECT_ROLES.flatMap(
    (role) => release[role]?.slice(0, 1).map((document) => [role, document] as const) ?? [],
  );
  const identity = { apiVersion: '', kind: '', name: '' };
  const sources = Object.fromEntries(documents.map(([role]) => [role, 0]));
  return { ...identity, key: keyOf(identity), ...(Object.fromEntries(documents) as Partial<Pair>), sources };
}

function identify(document: Json, cluster: Cluster, home: string): Pair {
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
  const named = cluster.typeOf(kind);
  // A version that is gone names the same object as its successor, even in another group.
  const successor = named.unserved?.successor;
  const type = successor ? cluster.typeOf(successor) : named;
  const namespace = type.namespaced ? (namespaceOf(document) ?? home) : undefined;
  const key = keyOf({ apiVersion: type.apiVersion, kind: kind.kind, namespace, name });
  return { apiVersion: kind.apiVersion, kind: kind.kind, namespace, name, key, type, sources: {} };
}

/** A CRD is compiled when its kind is first asked for, but a fault in it belongs to its own document. */
function blameBrokenCrd(release: Release, cluster: Cluster, kind: KindName): void {
  const crd = cluster.crdOf(groupKindOf(kind));
  for (const role of OBJECT_ROLES) {
    const index = crd ? (release[role]?.indexOf(crd) ?? -1) : -1;
    if (crd && index >= 0) within([role, index], () => cluster.versionsOf(crd));
  }
}

const ORDER: readonly ObjectRole[] = ['modified', 'original', 'live'];

/**
 * Pairs by group, kind, namespace and name. Modified's objects come first, in its order, and one that it has
 * twice gives two pairs. Of two in another input the later counts, as it would have been stored last.
 */
export function pairUp(release: Release, cluster: Cluster, home: string): Pair[] {
  const [pairs, byKey] = [[] as Pair[], new Map<string, Pair>()];
  for (const role of ORDER) {
    for (const [index, document] of (release[role] ?? []).entries()) {
      if (document === null) continue;
      const identity = attempt(() => within([role, index], () => identify(document, cluster, home)));
      if (identity instanceof PatchError) {
        const kind = kindOf(document);
        if (kind) blameBrokenCrd(release, cluster, kind);
        throw identity;
      }
      const first = byKey.get(identity.key);
      let pair = first ?? identity;
      if (!first) pairs.push(pair);
      else if (role === 'modified') {
        const repeat = { ...identity, key: `${identity.key}#${index + 1}`, repeats: first };
        const keepsLast = ABOUT[release.sender].sendsLastOfTwo;
        pairs.push(
          keepsLast
            ? { ...repeat, modified: first.modified, sources: { ...first.sources } }
            : (pair = repeat),
        );
      }
      byKey.set(pair.key, pair);
      pair[role] = document as JsonObject;
      pair.sources[role] = index;
    }
  }
  return pairs;
}
