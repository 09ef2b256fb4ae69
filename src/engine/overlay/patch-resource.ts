import { applyJsonPatch } from '../json-patch/apply.ts';
import { objectAt, valueAt, withValueAt, type Address } from '../value/path.ts';
import { hasKeys, isObject, type Json, type JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { knownSchema } from './known.ts';
import { mergeOverlay } from './merge.ts';
import { textOf } from './keyed-items.ts';
import { idOf } from './targets.ts';
import type { MergeEvent, OverlayPatch } from './types.ts';

type Report = ((event: MergeEvent) => void) | undefined;

const ANNOTATIONS = ['metadata', 'annotations'];
const DIRECTIVE = /^\$(?:patch$|retainKeys$|setElementOrder\/|deleteFromPrimitiveList\/)/;

/** kustomize passes labels and annotations through a Go map of strings, which has no null and is never written empty. */
export function throughStringMap(
  object: JsonObject,
  field: 'labels' | 'annotations',
  report?: Report,
): JsonObject {
  const path = ['metadata', field];
  const map = objectAt(object, path);
  if (!map || !hasKeys(map)) return withValueAt(object, path, undefined);
  if (Object.values(map).every((value) => typeof value === 'string')) return object;
  const entries = Object.entries(map).map(([key, value]) => {
    if (value === null) report?.({ problem: 'null-as-text', address: [...path, key] });
    return [key, value === null ? 'null' : textOf(value)];
  });
  return withValueAt(object, path, Object.fromEntries(entries) as JsonObject);
}

function reportDirectives(
  value: Json,
  before: Json | undefined,
  address: Address,
  report: NonNullable<Report>,
): void {
  if (value === before || typeof value !== 'object' || value === null) return;
  for (const [step, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const earlier = valueAt(before, [step]);
    if (typeof step === 'number' || !DIRECTIVE.test(step))
      reportDirectives(child, earlier, [...address, step], report);
    else if (earlier === undefined)
      report({ problem: 'directive-left', address: [...address, step], values: [child] });
  }
}

function applyOperations(resource: JsonObject, operations: Json[]): JsonObject {
  // kustomize keeps notes of its own among the annotations, so that map is always there.
  const annotated = withValueAt(resource, ANNOTATIONS, objectAt(resource, ANNOTATIONS) ?? {});
  const patched = applyJsonPatch(annotated, operations, { dialect: 'kubernetes' });
  if (!isObject(patched)) throw new PatchError('invalid-patch', 'These operations leave no object.');
  return throughStringMap(patched, 'annotations');
}

function applyStrategic(
  resource: JsonObject,
  written: JsonObject,
  { target, options }: OverlayPatch,
  report: Report,
) {
  if (written.$patch === 'replace') {
    report?.({ problem: 'replace-ignored', address: [] });
    return resource;
  }
  const id = idOf(resource);
  const patch = target
    ? {
        ...throughStringMap(throughStringMap(written, 'labels', report), 'annotations', report),
        apiVersion: id.apiVersion,
      }
    : written;
  const merged = mergeOverlay(resource, patch, knownSchema(id), report);
  if (!merged) return null;
  if (report) reportDirectives(merged, resource, [], report);
  const restored = [
    ['metadata', 'namespace'],
    ...(options?.allowNameChange ? [] : [['metadata', 'name']]),
    ...(options?.allowKindChange ? [] : [['kind']]),
  ];
  return restored.reduce(
    (object, path) => withValueAt(object, path, valueAt(resource, path) || undefined),
    merged,
  );
}

/** One patch on one resource. A resource that the patch deletes is null. */
export function patchResource(resource: JsonObject, entry: OverlayPatch, report: Report): JsonObject | null {
  const { patch } = entry;
  return Array.isArray(patch)
    ? applyOperations(resource, patch)
    : applyStrategic(resource, patch as JsonObject, entry, report);
}
