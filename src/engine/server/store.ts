import { firstChange } from '../validation/checks.ts';
import { cursorFor } from '../value/trace.ts';
import { jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { listAt, objectAt, valueAt, withValueAt, type Path } from '../value/path.ts';
import { validateAdmission } from './admit.ts';
import { decodeObject } from './hold.ts';
import type { Tracked } from './receive.ts';
import { MANAGED_FIELDS, withMetadata, withoutEntries, writeEntries } from './managers/entries.ts';
import { Refusal, resourceName } from './refusal.ts';
import type { Context, Request, Response } from './request.ts';
import { requireValid } from './review.ts';
import { keepOtherHalf } from './subresources.ts';

const metadataOf = (object: Json | undefined) => objectAt(object, ['metadata']) ?? {};

/** An object is defaulted once more when it is read back; a custom resource first in the version that stores it. */
function asReadBack(object: JsonObject, { type }: Context): JsonObject {
  const storage = type.definition?.storage;
  const stored =
    storage?.hasWebhook === false ? decodeObject(object, { ...type, schema: storage.schema }) : object;
  return decodeObject(stored, type);
}

export function storeNew(
  { object: sent, entries }: Tracked,
  request: Request,
  context: Context,
  exists: boolean,
): Response {
  const { type, uid, now, namespace } = context;
  const rules = type.model;
  const at = cursorFor(context.trace, 'server');
  const { resourceVersion, uid: sentUid, generation } = metadataOf(sent);
  if (request.verb === 'apply' && sentUid) {
    throw new Refusal(
      409,
      `Operation cannot be fulfilled on ${resourceName(context)}: uid mismatch: the provided object specified UID ${sentUid as string}, and no existing object was found`,
    );
  }
  const system = {
    namespace: namespace || undefined,
    uid,
    creationTimestamp: now,
    deletionTimestamp: undefined,
    deletionGracePeriodSeconds: undefined,
    selfLink: undefined,
  };
  const stamped = withMetadata(keepOtherHalf(sent, undefined, type, undefined, at), {
    ...system,
    generation: rules.generationFollows && !rules.startsUncounted ? 1 : generation,
  });
  const object = rules.prepare?.(stamped, undefined, at, context.warnings) ?? stamped;
  requireValid(object, undefined, request, context, sent);
  const managedFields = entries.length > 0 ? writeEntries(entries) : undefined;
  validateAdmission(withMetadata(object, { managedFields }), undefined, request, context);
  if (resourceVersion && request.verb === 'create') {
    throw new Refusal(500, 'resourceVersion should not be set on objects to be created', {
      cause: { message: 'Remove `metadata.resourceVersion`.', address: ['metadata', 'resourceVersion'] },
    });
  }
  if (exists) throw new Refusal(409, `${resourceName(context)} already exists`);
  return {
    code: 201,
    object: withMetadata(asReadBack(object, context), {
      resourceVersion: context.nextVersion,
      managedFields,
    }),
  };
}

function nextGeneration(object: JsonObject, old: JsonObject, follows: Path[]): Json | undefined {
  // The empty path stands for everything but the metadata.
  const hasChanged = (path: Path) =>
    path.length > 0
      ? firstChange(old, object, path)
      : !jsonEqual({ ...object, metadata: null }, { ...old, metadata: null });
  const generation = metadataOf(old)['generation'];
  return follows.some(hasChanged) ? Number(generation ?? 0) + 1 : generation;
}

/** A new time on an entry is no change by itself. */
function sameOwners(a: Json[], b: Json[]): boolean {
  const timeless = (entry: Json) => ({ ...(entry as JsonObject), time: null });
  return (
    a.length === b.length &&
    a.every((entry) => b.some((other) => jsonEqual(timeless(entry), timeless(other))))
  );
}

export function storeUpdate(
  { object: sent, entries }: Tracked,
  stored: JsonObject,
  request: Request,
  context: Context,
): Response {
  const { type } = context;
  const rules = type.model;
  const at = cursorFor(context.trace, 'server');
  const old = withoutEntries(stored);
  const was = metadataOf(old);
  const asked = metadataOf(sent);
  let object = withMetadata(sent, {
    namespace: was['namespace'],
    uid: asked['uid'] ?? was['uid'],
    resourceVersion: was['resourceVersion'],
    generation: was['generation'],
    creationTimestamp: was['creationTimestamp'],
    deletionTimestamp: was['deletionTimestamp'] ?? asked['deletionTimestamp'],
    deletionGracePeriodSeconds: asked['deletionGracePeriodSeconds'] ?? was['deletionGracePeriodSeconds'],
    selfLink: undefined,
  });
  object = keepOtherHalf(object, old, type, request.subresource, at);
  if (request.subresource === 'status') {
    for (const path of rules.statusKeeps ?? [])
      object = withValueAt(object, path, valueAt(object, path) ?? valueAt(old, path));
    object = rules.prepareStatus?.(object, old, context.now) ?? object;
  } else {
    object = rules.endpoints?.[request.subresource ?? '']?.take(object, old) ?? object;
    const unprepared = object;
    object = rules.prepare?.(object, old, at, context.warnings) ?? object;
    if (rules.generationFollows)
      object = withMetadata(object, {
        generation: nextGeneration(rules.countsDropped ? unprepared : object, old, rules.generationFollows),
      });
  }
  requireValid(object, old, request, context, sent);
  const managedFields = entries.length > 0 ? writeEntries(entries) : undefined;
  validateAdmission(withMetadata(object, { managedFields }), stored, request, context);
  if (
    was['deletionTimestamp'] &&
    !was['deletionGracePeriodSeconds'] &&
    listAt(object, ['metadata', 'finalizers']).length === 0 &&
    !rules.terminate?.(object)
  )
    return { code: 200, object: null };
  if (jsonEqual(object, old) && sameOwners(managedFields ?? [], listAt(stored, MANAGED_FIELDS)))
    return { code: 200, object: stored };
  // A built-in object that was just decoded whole would come back the same.
  const isSettled = type.origin === 'built-in' && !request.subresource;
  return {
    code: 200,
    object: withMetadata(isSettled ? object : asReadBack(object, context), {
      resourceVersion: context.nextVersion,
      managedFields,
    }),
  };
}
