import type { Cluster } from '../cluster/cluster.ts';
import { writeOf } from '../cluster/objects.ts';
import { cursorFor } from '../value/trace.ts';
import { jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { listAt, objectAt, stringAt } from '../value/path.ts';
import { validateAdmission } from './admit.ts';
import { requireCurrent, requireSameTarget, withGeneratedName } from './identity.ts';
import { receive } from './receive.ts';
import { requireSmallEnough, requireValidManager } from './limits.ts';
import { notFound, Refusal } from './refusal.ts';
import { CONTENT_TYPES, idOf, type Context, type Handled, type Request, type Response } from './request.ts';
import { writeScale } from './scale.ts';
import { storeNew, storeUpdate } from './store.ts';
import { hasSubresource } from './subresources.ts';
import { withMetadata } from './managers/entries.ts';

function requireRoute({ verb, subresource }: Request, context: Context): void {
  const { type } = context;
  if (type.unserved)
    throw new Refusal(404, 'the server could not find the requested resource', {
      cause: type.unserved,
      unserved: true,
    });
  if (subresource && !hasSubresource(type, subresource)) {
    const message =
      type.origin === 'built-in'
        ? 'the server could not find the requested resource'
        : notFound(context).message;
    throw new Refusal(404, message, {
      cause: { message: `\`${type.kind}\` has no \`${subresource}\` subresource.` },
    });
  }
  if (verb === 'strategic-merge-patch' && type.origin !== 'built-in') {
    const accepted = [CONTENT_TYPES['json-patch'], CONTENT_TYPES['merge-patch'], CONTENT_TYPES.apply].join(
      ', ',
    );
    const cause = {
      message:
        'Custom resources do not take strategic merge patches. Use a merge patch with the optimistic lock, or server-side apply.',
    };
    throw new Refusal(
      415,
      `the body of the request was in an unknown format - accepted media types include: ${accepted}`,
      { cause },
    );
  }
}

function respond(stored: JsonObject | null, request: Request, target: Context): Response {
  // The requests after a create with `generateName` go to the name that it made.
  const context =
    target.name || !stored ? target : { ...target, name: stringAt(stored, ['metadata', 'name']) ?? '' };
  const { verb, subresource } = request;
  const { deprecation } = context.type.definition ?? context.type.model;
  if (deprecation) context.warnings.push(deprecation);
  requireRoute(request, context);
  requireSmallEnough(request, context);
  requireValidManager(request);
  const mayCreate =
    !subresource && (verb === 'apply' || (verb === 'update' && context.type.model.createsOnUpdate));
  if (verb === 'create' || (!stored && mayCreate)) {
    const { object: sent, entries } = receive(undefined, request, context);
    const object = verb === 'create' ? withGeneratedName(sent, cursorFor(context.trace, 'server')) : sent;
    const named =
      object === sent ? context : { ...context, name: stringAt(object, ['metadata', 'name']) ?? '' };
    requireSameTarget(object, named);
    return storeNew({ object, entries }, request, named, stored !== null);
  }
  if (!stored) throw notFound(context);
  if (verb === 'delete') {
    validateAdmission(null, stored, request, context);
    return deleteObject(stored, request.body, context);
  }
  if (subresource === 'scale') return writeScale(stored, request, context);
  const tracked = receive(stored, request, context);
  requireSameTarget(tracked.object, context);
  requireCurrent(tracked.object, stored, request, context);
  return storeUpdate(tracked, stored, request, context);
}

/** One request to the API server: its response, and the state that follows. Throws a `Refusal` where the server says no. */
export function handle(cluster: Cluster, request: Request, context: Omit<Context, 'cluster'>): Handled {
  const id = idOf(context);
  const stored = cluster.get(id.groupKind, id.namespace, id.name) ?? null;
  const { code, object } = respond(stored, request, { ...context, cluster });
  return {
    code,
    object,
    cluster: request.dryRun ? cluster : cluster.with(...context.alsoStored, writeOf(id, object)),
  };
}

const COLLECTOR_FINALIZERS: Record<string, string | undefined> = {
  Foreground: 'foregroundDeletion',
  Orphan: 'orphan',
};

/** Removes the object, or marks it as terminating if finalizers or a grace period hold it. */
function deleteObject(stored: JsonObject, options: Json, context: Context): Response {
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
