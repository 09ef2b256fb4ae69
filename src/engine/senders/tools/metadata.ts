import { withMetadata } from '../../server/managers/entries.ts';
import { toBase64 } from '../../text/base64.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { objectAt, stringAt } from '../../value/path.ts';
import type { Member } from './tool.ts';

export const labelOf = (object: Json | undefined, key: string) =>
  stringAt(object, ['metadata', 'labels', key]);
export const annotationOf = (object: Json | undefined, key: string) =>
  stringAt(object, ['metadata', 'annotations', key]);

/** An annotation that is a list with commas. */
export const listedIn = (object: Json | undefined, key: string): string[] =>
  (annotationOf(object, key) ?? '').split(',').flatMap((word) => word.trim() || []);

/** Adds labels or annotations. They pass through a Go map of strings, where a null is empty text. */
export function stamped(
  object: JsonObject,
  field: 'labels' | 'annotations',
  stamp: Record<string, string>,
): JsonObject {
  const own = Object.entries(objectAt(object, ['metadata', field]) ?? {}).map(([key, value]) => [
    key,
    value ?? '',
  ]);
  return withMetadata(object, { [field]: { ...(Object.fromEntries(own) as JsonObject), ...stamp } });
}

/** A plan gives a name to an object that has only a `generateName`. */
export const hasOnlyGenerateName = (object: Json | undefined): boolean => {
  const [name, prefix] = ['name', 'generateName'].map((field) => stringAt(object, ['metadata', field]));
  return Boolean(prefix) && (!name || name === `${prefix}xxxxx`);
};

/** An annotation as Go's `Atoi` reads it. */
export function integerIn(object: Json | undefined, key: string): number | undefined {
  const text = annotationOf(object, key) ?? '';
  return /^[+-]?\d+$/.test(text) ? Number(text) : undefined;
}

/** A Secret with its `stringData` moved into `data`. */
export function withoutStringData(object: JsonObject): JsonObject {
  const { stringData: _, ...rest } = object;
  const texts = Object.entries(objectAt(object, ['stringData']) ?? {});
  if (object['apiVersion'] !== 'v1' || object['kind'] !== 'Secret' || texts.length === 0) return object;
  const encoded = texts.map(([key, text]) => [key, typeof text === 'string' ? toBase64(text) : text]);
  return { ...rest, data: { ...objectAt(object, ['data']), ...(Object.fromEntries(encoded) as JsonObject) } };
}

/** Orders by a list of kinds, in which `*` stands for all the others. */
export function byKind(kinds: readonly string[]): (a: Member, b: Member) => number {
  const ranks = new Map(kinds.map((kind, rank) => [kind, rank]));
  const rankOf = ({ kind }: Member) => ranks.get(kind) ?? ranks.get('*') ?? kinds.length;
  return (a, b) => rankOf(a) - rankOf(b);
}

/** The order that Helm and Argo CD share. */
export const INSTALL_ORDER = `Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy
  PodDisruptionBudget ServiceAccount Secret ConfigMap StorageClass PersistentVolume PersistentVolumeClaim
  CustomResourceDefinition ClusterRole ClusterRoleBinding Role RoleBinding Service DaemonSet Pod ReplicationController
  ReplicaSet Deployment HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService`.split(
  /\s+/,
);
