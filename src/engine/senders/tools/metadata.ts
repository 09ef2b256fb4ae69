import { withMetadata } from '../../server/managers/entries.ts';
import { toBase64 } from '../../text/base64.ts';
import { compareText } from '../../value/go-text.ts';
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

/** A Secret with its `stringData` moved into `data`. */
export function withoutStringData(object: JsonObject): JsonObject {
  const { stringData: _, ...rest } = object;
  const texts = Object.entries(objectAt(object, ['stringData']) ?? {});
  if (object['apiVersion'] !== 'v1' || object['kind'] !== 'Secret' || texts.length === 0) return object;
  const encoded = texts.map(([key, text]) => [key, typeof text === 'string' ? toBase64(text) : text]);
  return { ...rest, data: { ...objectAt(object, ['data']), ...(Object.fromEntries(encoded) as JsonObject) } };
}

/** Orders by a list of kinds. The kinds that it lacks come last, by their names. */
export function byKind(kinds: readonly string[]): (a: Member, b: Member) => number {
  const ranks = new Map(kinds.map((kind, rank) => [kind, rank]));
  const rankOf = ({ kind }: Member) => ranks.get(kind) ?? kinds.length;
  return (a, b) => rankOf(a) - rankOf(b) || compareText(a.kind, b.kind);
}

/** Helm's order, which Argo CD took over. */
export const INSTALL_ORDER = `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy
  PodDisruptionBudget ServiceAccount Secret ConfigMap StorageClass PersistentVolume PersistentVolumeClaim
  CustomResourceDefinition ClusterRole ClusterRoleBinding Role RoleBinding Service DaemonSet Pod ReplicationController
  ReplicaSet Deployment HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService`.split(
  /\s+/,
);
