import { Denied, type Admission } from '../admission/plugin.ts';
import { PLUGINS } from '../admission/plugins.ts';
import { applyJsonPatch } from '../json-patch/apply.ts';
import { cursorFor } from '../value/trace.ts';
import type { JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { decodeObject } from './hold.ts';
import { withoutRepeatedOwners } from './identity.ts';
import { withoutEntries } from './managers/entries.ts';
import { causeOf, Refusal } from './refusal.ts';
import type { Context, Request } from './request.ts';

function admissionOf(
  object: JsonObject | null,
  old: JsonObject | undefined,
  { subresource, dryRun = false }: Request,
  { type, name, namespace, cluster, trace, warnings, unchecked, alsoStored }: Context,
): Admission {
  return {
    operation: object ? (old ? 'UPDATE' : 'CREATE') : 'DELETE',
    type,
    name,
    namespace,
    subresource,
    dryRun,
    object,
    old: old ?? null,
    cluster,
    at: cursorFor(trace, 'server'),
    warn: (warning) => void warnings.push(warning),
    notChecked: (gap) => void unchecked.push(gap),
    store: (write) => void alsoStored.push(write),
  };
}

function refusingDenials(admission: Admission, run: () => void): void {
  try {
    run();
  } catch (error) {
    if (!(error instanceof Denied)) throw error;
    throw new Refusal(error.code, error.message, {
      denial: error.denial,
      refused: admission.object ? withoutEntries(admission.object) : undefined,
    });
  }
}

function callWebhook(object: JsonObject, { admit: webhook, type, trace }: Context): JsonObject {
  if (!webhook) return object;
  const patched = attempt(() =>
    decodeObject(applyJsonPatch(object, webhook(object), { dialect: 'kubernetes' }) as JsonObject, type, {
      keepsNulls: true,
      trace,
    }),
  );
  if (!(patched instanceof PatchError)) return patched;
  throw new Refusal(500, `Internal error occurred: ${patched.upstream ?? patched.message}`, {
    cause: causeOf(patched),
  });
}

/** The object as the plug-ins, and then a webhook that the caller plays, leave it. */
export function mutateAdmission(
  sent: JsonObject,
  old: JsonObject | undefined,
  request: Request,
  context: Context,
): JsonObject {
  let object = withoutRepeatedOwners(sent, context, request.verb !== 'create' && request.verb !== 'update');
  const admission = admissionOf(object, old, request, context);
  refusingDenials(admission, () => {
    for (const plugin of PLUGINS) object = admission.object = plugin.mutate?.(admission) ?? object;
  });
  return callWebhook(object, context);
}

/** Refuses what a plug-in denies. A delete has no object. */
export function validateAdmission(
  object: JsonObject | null,
  old: JsonObject | undefined,
  request: Request,
  context: Context,
): void {
  const admission = admissionOf(object, old, request, context);
  refusingDenials(admission, () => {
    for (const plugin of PLUGINS) plugin.validate?.(admission);
  });
}
