import { cursorFor } from '../value/cursor.ts';
import { jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, withValueAt, type Path } from '../value/path.ts';
import { decodeObject } from './decode.ts';
import type { Tracked } from './intake.ts';
import { MANAGED_FIELDS, withMetadata, withoutEntries, writeEntries } from './managers/entries.ts';
import { invalid, Refusal, resourceName, staleVersion } from './refusal.ts';
import type { Context, Request, Response } from './request.ts';
import { keepOtherHalf } from './subresources.ts';
import { formatFieldPath, invalidValue, type Fault } from '../validation/faults.ts';
import { validate } from './validate.ts';

const metadataOf = (object: Json | undefined) => objectAt(object, ['metadata']) ?? {};

export function requireSameTarget(object: JsonObject, { name, namespace }: Context): void {
  const sentName = stringAt(object, ['metadata', 'name']) ?? '';
  const sentNamespace = stringAt(object, ['metadata', 'namespace']);
  if (namespace && sentNamespace && sentNamespace !== namespace) {
    const cause = {
      message: `The object is in the namespace \`${namespace}\`, and the request says \`${sentNamespace}\`.`,
      address: ['metadata', 'namespace'],
    };
    throw new Refusal(
      400,
      'the namespace of the provided object does not match the namespace sent on the request',
      { cause },
    );
  }
  if (sentName === name) return;
  const cause = {
    message: `The request goes to \`${name}\`, so \`metadata.name\` must be that. An object cannot be renamed.`,
    address: ['metadata', 'name'],
  };
  const message = sentName
    ? `the name of the object (${sentName}) does not match the name on the URL (${name})`
    : `the name of the object (${name} based on URL) was undeterminable: name must be provided`;
  throw new Refusal(400, message, { cause });
}

/** Items move, so a fault is the same one at any index; but there may not be more of them than before. */
function withoutOldFaults(faults: Fault[], old: JsonObject, context: Context): Fault[] {
  const identity = ({ path, type, detail }: Fault) =>
    `${formatFieldPath(path.filter((step) => typeof step === 'string'))} ${type} ${detail}`;
  const allowance = new Map<string, number>();
  for (const key of validate(old, undefined, context.type).faults.map(identity))
    allowance.set(key, (allowance.get(key) ?? 0) + 1);
  return faults.filter((fault) => {
    const left = allowance.get(identity(fault)) ?? 0;
    allowance.set(identity(fault), left - 1);
    if (left > 0) context.tolerated?.push(fault);
    return left <= 0;
  });
}

function requireValid(
  object: JsonObject,
  old: JsonObject | undefined,
  request: Request,
  context: Context,
): void {
  const write = validate(object, old, context.type, request.subresource);
  for (const warning of write.warnings) context.warnings.push(warning);
  let { faults } = write;
  if (faults.length > 0 && context.tolerated && old) faults = withoutOldFaults(faults, old, context);
  if (faults.length > 0) throw invalid(context, faults, object);
  for (const gap of write.unchecked) context.unchecked?.push(gap);
  const { warn, warnStatus } = context.type.model;
  const warnings = request.subresource === 'status' ? warnStatus?.(write) : warn?.(write);
  for (const warning of request.subresource === 'scale' ? [] : (warnings ?? []))
    context.warnings.push(warning);
}

/** A custom resource is pruned and defaulted once more when it is read back, first in the version that stores it. */
function asReadBack(object: JsonObject, { type }: Context): JsonObject {
  if (type.origin === 'built-in') return object;
  const storage = type.definition?.storage;
  const stored =
    storage?.hasWebhook === false ? decodeObject(object, { ...type, schema: storage.schema }).object : object;
  return decodeObject(stored, type).object;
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
  const object = rules.prepare?.(stamped, undefined, at) ?? stamped;
  requireValid(object, undefined, request, context);
  if (resourceVersion && request.verb === 'create') {
    throw new Refusal(500, 'resourceVersion should not be set on objects to be created', {
      cause: { message: 'Remove `metadata.resourceVersion`.', address: ['metadata', 'resourceVersion'] },
    });
  }
  if (exists) throw new Refusal(409, `${resourceName(context)} already exists`);
  const managedFields = entries.length > 0 ? writeEntries(entries) : undefined;
  return {
    code: 201,
    object: withMetadata(asReadBack(object, context), {
      resourceVersion: context.nextVersion,
      managedFields,
    }),
  };
}

export function requireCurrent(
  sent: JsonObject,
  stored: JsonObject,
  request: Request,
  context: Context,
): void {
  const { resourceVersion, uid } = metadataOf(sent) as Record<string, string | undefined>;
  const current = metadataOf(stored) as Record<string, string>;
  if (request.verb === 'update' && uid && uid !== current['uid']) {
    const detail = `StorageError: invalid object, Code: 4, AdditionalErrorMsg: Precondition failed: UID in precondition: ${uid}, UID in object meta: ${current['uid']}`;
    throw new Refusal(409, `Operation cannot be fulfilled on ${resourceName(context)}: ${detail}`);
  }
  if (resourceVersion && resourceVersion !== current['resourceVersion'])
    throw staleVersion(context, resourceVersion, current['resourceVersion'] ?? '');
  const { origin, model, kind } = context.type;
  const isBuiltIn = origin === 'built-in';
  if (resourceVersion || (isBuiltIn && !model.updateNeedsVersion) || request.subresource === 'scale') return;
  const advice = `${isBuiltIn ? `This ${kind}` : 'A custom resource'} can only be updated with the \`resourceVersion\` that was read.`;
  throw invalid(
    context,
    [{ ...invalidValue(['metadata', 'resourceVersion'], 0, 'must be specified for an update'), advice }],
    undefined,
    context.type.plural,
  );
}

function nextGeneration(object: JsonObject, old: JsonObject, follows: Path[]): Json | undefined {
  // The empty path stands for everything but the metadata.
  const part = (value: JsonObject, path: Path) =>
    path.length > 0 ? valueAt(value, path) : { ...value, metadata: null };
  const generation = metadataOf(old)['generation'];
  return follows.some((path) => !jsonEqual(part(object, path), part(old, path)))
    ? Number(generation ?? 0) + 1
    : generation;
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
    object = rules.prepare?.(object, old, at) ?? object;
    if (rules.generationFollows)
      object = withMetadata(object, { generation: nextGeneration(object, old, rules.generationFollows) });
  }
  requireValid(object, old, request, context);
  if (
    was['deletionTimestamp'] &&
    !was['deletionGracePeriodSeconds'] &&
    listAt(object, ['metadata', 'finalizers']).length === 0 &&
    !rules.terminate?.(object)
  )
    return { code: 200, object: null };
  const managedFields = writeEntries(entries);
  if (jsonEqual(object, old) && sameOwners(managedFields, listAt(stored, MANAGED_FIELDS)))
    return { code: 200, object: stored };
  return {
    code: 200,
    object: withMetadata(asReadBack(object, context), {
      resourceVersion: context.nextVersion,
      managedFields: entries.length > 0 ? managedFields : undefined,
    }),
  };
}
