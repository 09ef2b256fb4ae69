import { isObject, type Json } from '../value/json.ts';
import { stringAt, valueAt, type Path } from '../value/path.ts';

const isToken = (item: Json) => stringAt(item, ['name'])?.startsWith('kube-api-access-');
const isAboutNodes = (item: Json) =>
  /^node\.kubernetes\.io\/(?:not-ready|unreachable)$/.test(stringAt(item, ['key']) ?? '');

/** The items that plug-ins put in a list, by the list's name. */
const ADDED_ITEMS = new Map<unknown, (item: Json) => unknown>([
  ['volumes', isToken],
  ['volumeMounts', isToken],
  ['tolerations', (item) => isAboutNodes(item) && valueAt(item, ['tolerationSeconds']) === 300],
  ['taints', isAboutNodes],
  ['finalizers', (item) => typeof item === 'string' && /^kubernetes\.io\/\w+-protection$/.test(item)],
]);
const KINDS = new Set(['Pod', 'Node', 'PersistentVolumeClaim', 'PersistentVolume', 'VolumeAttributesClass']);

/** The LimitRanger notes what it sets, as `cpu, memory request for container app`. */
function isFromLimitRange(object: Json, path: Path): boolean {
  const [, list, , resources, side, name] = path;
  if (resources !== 'resources' || path.length !== 6) return false;
  const container = stringAt(object, [...path.slice(0, 3), 'name']);
  const ending = ` ${String(side).slice(0, -1)} for ${list === 'containers' ? '' : 'init '}container ${container}`;
  const notes = stringAt(object, ['metadata', 'annotations', 'kubernetes.io/limit-ranger'])?.split(/[:;] /);
  return notes?.some((note) => note.endsWith(ending) && note.split(/,? /).includes(String(name))) ?? false;
}

/** Whether all that is at `path` has the look of admission's work. A pasted object has no other record of it. */
export function isAddedByAdmission(object: Json, path: Path): boolean {
  if (!KINDS.has(stringAt(object, ['kind']) ?? '') || path[0] === 'status') return false;
  const value = valueAt(object, path);
  const inItem = (name: Path[number], depth: number) =>
    depth + 1 < path.length && ADDED_ITEMS.get(name)?.(valueAt(object, path.slice(0, depth + 2)) ?? null);
  if (path.some(inItem) || isFromLimitRange(object, path)) return true;
  const steps = Array.isArray(value) ? [...value.keys()] : isObject(value) ? Object.keys(value) : [];
  return steps.length > 0 && steps.every((step) => isAddedByAdmission(object, [...path, step]));
}
