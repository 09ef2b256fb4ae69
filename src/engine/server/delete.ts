import { jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { listAt, objectAt, stringAt } from '../value/path.ts';
import { withMetadata } from './managers/entries.ts';
import type { Context, Response } from './request.ts';

const COLLECTOR_FINALIZERS: Record<string, string | undefined> = {
  Foreground: 'foregroundDeletion',
  Orphan: 'orphan',
};

/** Removes the object, or marks it as terminating if finalizers or a grace period hold it. */
export function deleteObject(stored: JsonObject, options: Json, context: Context): Response {
  const metadata = objectAt(stored, ['metadata']) ?? {};
  if (metadata['deletionGracePeriodSeconds']) return { code: 200, object: stored };
  const policy = context.type.model.ignoresPropagation ? undefined : stringAt(options, ['propagationPolicy']);
  const wanted = COLLECTOR_FINALIZERS[policy ?? ''];
  const old = listAt(metadata, ['finalizers']);
  const kept = old.filter(
    (name) => name === wanted || !Object.values(COLLECTOR_FINALIZERS).includes(name as string),
  );
  const finalizers = wanted && !kept.includes(wanted) ? [...kept, wanted] : kept;
  const waiting = context.type.model.terminate?.(stored);
  if (waiting) {
    if (metadata['deletionTimestamp']) return { code: 200, object: stored };
    const marks = { deletionTimestamp: context.now, resourceVersion: context.nextVersion };
    return {
      code: 200,
      object: withMetadata(waiting, { ...marks, finalizers: finalizers.length > 0 ? finalizers : undefined }),
    };
  }
  const grace = metadata['deletionTimestamp'] ? 0 : (context.type.model.gracePeriod?.(stored) ?? 0);
  if (finalizers.length === 0 && grace === 0) return { code: 200, object: null };
  if (metadata['deletionTimestamp'] && jsonEqual(finalizers, old)) return { code: 200, object: stored };
  const { generation, deletionTimestamp } = metadata;
  const object = withMetadata(stored, {
    finalizers: finalizers.length > 0 ? finalizers : undefined,
    deletionTimestamp: deletionTimestamp ?? context.now,
    deletionGracePeriodSeconds: grace,
    generation: generation && !deletionTimestamp ? Number(generation) + 1 : generation,
    resourceVersion: context.nextVersion,
  });
  return { code: 200, object };
}
