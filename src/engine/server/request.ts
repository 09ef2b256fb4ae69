import type { Cluster } from '../cluster/cluster.ts';
import type { ObjectId, Write } from '../cluster/objects.ts';
import type { ServedType } from '../kinds/model.ts';
import { groupKindOf } from '../schema/model.ts';
import type { Json, JsonObject } from '../value/json.ts';
import type { Trace, Unchecked } from '../value/trace.ts';
import type { Fault } from '../validation/faults.ts';

export const SUBRESOURCES = ['status', 'scale', 'resize', 'ephemeralcontainers'] as const;
export type Subresource = (typeof SUBRESOURCES)[number];
export type PatchType = 'json-patch' | 'merge-patch' | 'strategic-merge-patch' | 'apply';

export const CONTENT_TYPES: Record<PatchType, string> = {
  'json-patch': 'application/json-patch+json',
  'merge-patch': 'application/merge-patch+json',
  'strategic-merge-patch': 'application/strategic-merge-patch+json',
  apply: 'application/apply-patch+yaml',
};

export interface Request {
  verb: 'create' | 'update' | 'delete' | PatchType;
  body: Json;
  manager: string;
  subresource?: Subresource;
  force?: boolean;
  /** Unknown fields are refused, not dropped with a warning. */
  strict?: boolean;
  /** It is answered, and nothing is stored. */
  dryRun?: boolean;
}

/** The object that requests go to. */
export interface Target {
  type: ServedType;
  name: string;
  /** Empty for a kind that has none. */
  namespace: string;
}

export const idOf = ({ type, namespace, name }: Target): ObjectId => ({
  groupKind: groupKindOf(type),
  namespace,
  name,
});

/** What one request needs beside its own content, and where it leaves its remarks. */
export interface Context extends Target {
  /** The state that the request meets. */
  cluster: Cluster;
  now: string;
  uid: string;
  nextVersion: string;
  warnings: string[];
  unchecked: Unchecked[];
  /** What admission stores beside the request's own object, such as a quota's use. */
  alsoStored: Write[];
  trace?: Trace;
  /** Given, it collects the faults that the stored object had already, instead of refusing for them. */
  tolerated?: Fault[];
  admit?: (object: JsonObject) => Json;
}

export interface Response {
  code: number;
  /** The same object as before if nothing changed, and `null` if it is gone. */
  object: JsonObject | null;
}

export interface Handled extends Response {
  /** The state that follows. */
  cluster: Cluster;
}

/** The object's path on the server. */
export function objectPath({ type: { apiVersion, plural }, namespace, name }: Target): string {
  const segments = [
    apiVersion.includes('/') ? 'apis' : 'api',
    ...apiVersion.split('/'),
    ...(namespace ? ['namespaces', namespace] : []),
    plural,
    name,
  ];
  return `/${segments.map(encodeURIComponent).join('/')}`;
}
