import { formatAddress, stringAt, valueAt, withValueAt } from '../value/path.ts';
import { cursorFor } from '../value/trace.ts';
import { describeType, isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { Mismatch } from '../decode/mismatch.ts';
import type { Decoded } from '../decode/typed.ts';
import { mutateAdmission } from './admit.ts';
import { decodeForWrite } from './hold.ts';
import { applyConfiguration } from './managers/applying.ts';
import { MANAGED_FIELDS, readEntries, withoutEntries, type Entry } from './managers/entries.ts';
import { emptyObject, trackUpdate, type Writer } from './managers/tracking.ts';
import { patchObject } from './patching.ts';
import { causeOf, invalid, invalidPatch, Refusal, type Cause } from './refusal.ts';
import type { Context, Request } from './request.ts';
import { ignoredFields } from './subresources.ts';
import { formatFieldPath, invalidValue } from '../validation/faults.ts';

/** An object and its managers, apart. */
export interface Tracked {
  object: JsonObject;
  entries: readonly Entry[];
}

function undecodable(
  { verb }: Request,
  { type, namespace, name }: Context,
  reason: string,
  cause: Cause,
): Refusal {
  if (verb === 'apply') {
    const kind = `${type.apiVersion.includes('/') ? '' : '/'}${type.apiVersion}, Kind=${type.kind}`;
    const failure = `failed to convert new object (${namespace}/${name}; ${kind}) to proper version`;
    return new Refusal(500, `${failure}: unable to convert unstructured object to ${kind}: ${reason}`, {
      cause,
    });
  }
  if (verb !== 'create' && verb !== 'update') return invalidPatch(reason, cause);
  return new Refusal(
    400,
    `${type.kind} in version "${type.apiVersion.split('/').at(-1)}" cannot be handled as a ${type.kind}: ${reason}`,
    { cause },
  );
}

function decode(
  value: JsonObject,
  request: Request,
  context: Context,
  stored: JsonObject | undefined,
): Decoded {
  const { verb, strict } = request;
  const options = {
    trace: context.trace,
    keepsNulls: verb === 'apply',
    storedStatus: stored?.['status'],
  };
  const decoded = attempt(() => decodeForWrite(value, context.type, options));
  if (decoded instanceof PatchError) {
    const isMerged = verb === 'strategic-merge-patch' || verb === 'apply';
    const reason = isMerged && decoded instanceof Mismatch ? decoded.afterMerge : decoded.upstream;
    throw undecodable(request, context, reason ?? decoded.message, causeOf(decoded));
  }
  for (const path of context.type.model.refusedEmpty?.(stored) ?? []) {
    const sent = valueAt(value, path);
    if (jsonEqual(sent, {}) || jsonEqual(sent, [])) decoded.stored = withValueAt(decoded.stored, path, sent);
  }
  const address = decoded.unknown[0];
  if (!address || verb === 'apply') return decoded;
  const unknown = decoded.unknown
    .map((path) => `unknown field ${JSON.stringify(formatFieldPath(path))}`)
    .sort();
  if (strict) {
    const cause: Cause = {
      code: 'unknown-field',
      message: `\`${formatAddress(address)}\` is not a field of this kind.`,
      address,
    };
    throw undecodable(request, context, `strict decoding error: ${unknown.join(', ')}`, cause);
  }
  for (const warning of unknown) context.warnings.push(warning);
  return decoded;
}

/** A built-in kind's body may leave out its `apiVersion` and `kind`, but none may name others. */
function withKind(object: JsonObject, request: Request, context: Context): JsonObject {
  const { apiVersion, kind, origin } = context.type;
  const sentVersion = stringAt(object, ['apiVersion']) ?? '';
  const sentKind = stringAt(object, ['kind']) ?? '';
  if (sentVersion === apiVersion && sentKind === kind) return object;
  const cause = {
    message: `The request must have \`apiVersion: ${apiVersion}\` and \`kind: ${kind}\`.`,
    address: [sentKind === kind ? 'apiVersion' : 'kind'],
  };
  if (request.verb === 'apply')
    throw new Refusal(
      400,
      `invalid object type: ${sentVersion.includes('/') ? '' : '/'}${sentVersion}, Kind=${sentKind}`,
      { cause },
    );
  if (origin !== 'built-in' && !sentKind)
    throw undecodable(request, context, "Object 'Kind' is missing", cause);
  if ((sentVersion || origin !== 'built-in') && sentVersion !== apiVersion) {
    throw new Refusal(
      400,
      `the API version in the data (${sentVersion}) does not match the expected API version (${apiVersion})`,
      { cause },
    );
  }
  if (sentKind && sentKind !== kind)
    throw origin === 'built-in'
      ? undecodable(request, context, `it is a ${sentKind}`, cause)
      : invalid(context, [invalidValue(['kind'], sentKind, `must be ${kind}`)]);
  return { ...object, apiVersion, kind };
}

function requireObject(body: Json): JsonObject {
  if (isObject(body)) return body;
  throw new Refusal(400, 'the body of the request is not an object', {
    cause: { message: `The request needs an object, and this is ${describeType(body)}.` },
  });
}

/** A request may bring managedFields of its own, or clear them with `[]` or `[{}]`. Leaving them out keeps the stored ones. */
function entriesToBuildOn(
  sent: JsonObject,
  stored: readonly Entry[],
  request: Request,
  context: Context,
): readonly Entry[] {
  const written = valueAt(sent, MANAGED_FIELDS);
  if (request.subresource || !Array.isArray(written)) return stored;
  // A custom resource's metadata is rewritten first, and an empty list does not survive that.
  if (written.length === 0 && context.type.origin !== 'built-in') return stored;
  if (written.length <= 1 && Object.keys(written[0] ?? {}).length === 0) return [];
  const entries = readEntries(sent, context.type.schema);
  return entries.length > 0 ? entries : stored;
}

/** What a request asks to store, and who would own it: the body is patched in, decoded, defaulted and tracked. */
export function receive(stored: JsonObject | undefined, request: Request, context: Context): Tracked {
  const { verb, body, manager, subresource, force = false } = request;
  const { type, now, trace } = context;
  const ignored = subresource === 'scale' ? undefined : ignoredFields(type, subresource);
  const writer: Writer = {
    type,
    manager,
    subresource: subresource ?? '',
    now,
    ignored,
    at: cursorFor(trace, 'patch'),
  };
  const known = readEntries(stored, type.schema);
  const live = stored && withoutEntries(stored);
  if (verb === 'apply') {
    const configuration = withKind(requireObject(body), request, context);
    if (Array.isArray(valueAt(configuration, MANAGED_FIELDS))) {
      throw new Refusal(400, 'metadata.managedFields must be nil', {
        cause: {
          message: 'An applied object cannot carry `managedFields`. Remove them.',
          address: MANAGED_FIELDS,
        },
      });
    }
    const { object, entries } = applyConfiguration(live, known, configuration, force, writer);
    return {
      object: mutateAdmission(decode(object, request, context, stored).stored, stored, request, context),
      entries,
    };
  }
  const sent =
    verb === 'create' || verb === 'update' || verb === 'delete'
      ? requireObject(body)
      : patchObject(stored ?? {}, verb, body, type.schema, trace);
  const {
    object,
    compared = object,
    stored: kept,
  } = decode(withKind(withoutEntries(sent), request, context), request, context, stored);
  const entries =
    valueAt(sent, MANAGED_FIELDS) === valueAt(stored, MANAGED_FIELDS)
      ? known
      : entriesToBuildOn(sent, known, request, context);
  // An object without managedFields stays untracked until someone applies.
  const tracked =
    live && entries.length === 0 ? [] : trackUpdate(live ?? emptyObject(type), compared, entries, writer);
  return {
    object: mutateAdmission(kept, stored, request, context),
    entries: tracked ?? known,
  };
}
