import { cursorFor } from '../value/cursor.ts';
import type { JsonObject } from '../value/json.ts';
import { stringAt } from '../value/path.ts';
import { deleteObject } from './delete.ts';
import { requireCurrent, requireSameTarget, withGeneratedName } from './identity.ts';
import { intake } from './intake.ts';
import { requireSmallEnough, requireValidManager } from './limits.ts';
import { notFound, Refusal } from './refusal.ts';
import { CONTENT_TYPES, type Context, type Request, type Response } from './request.ts';
import { writeScale } from './scale.ts';
import { storeNew, storeUpdate } from './store.ts';
import { hasSubresource } from './subresources.ts';

function requireRoute({ verb, subresource }: Request, context: Context): void {
  const { type } = context;
  if (type.definition?.served === false) {
    const cause = {
      message: `The CRD has \`served: false\` for \`${type.apiVersion}\`. Use a version that it serves.`,
      address: ['apiVersion'],
    };
    throw new Refusal(404, 'the server could not find the requested resource', { cause });
  }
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

/** One request to the API server. Throws a `Refusal` where the server says no. */
export function handle(stored: JsonObject | null, request: Request, target: Context): Response {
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
    const { object: sent, entries } = intake(undefined, request, context);
    const object = verb === 'create' ? withGeneratedName(sent, cursorFor(context.trace, 'server')) : sent;
    const named =
      object === sent ? context : { ...context, name: stringAt(object, ['metadata', 'name']) ?? '' };
    requireSameTarget(object, named);
    return storeNew({ object, entries }, request, named, stored !== null);
  }
  if (!stored) throw notFound(context);
  if (verb === 'delete') return deleteObject(stored, request.body, context);
  if (subresource === 'scale') return writeScale(stored, request, context);
  const tracked = intake(stored, request, context);
  requireSameTarget(tracked.object, context);
  requireCurrent(tracked.object, stored, request, context);
  return storeUpdate(tracked, stored, request, context);
}
