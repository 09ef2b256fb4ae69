import { goKindOf } from '../decode/mismatch.ts';
import { applyJsonPatch } from '../json-patch/apply.ts';
import { applyMergePatch } from '../merge-patch/apply.ts';
import type { Schema } from '../schema/model.ts';
import { applyStrategicPatch } from '../strategic/patch.ts';
import { describeType, isObject, type Json, type JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import type { Trace } from '../value/trace.ts';
import { causeOf, invalidPatch, Refusal } from './refusal.ts';
import type { PatchType } from './request.ts';

const MOST_OPERATIONS = 10_000;

function withJsonPatch(stored: JsonObject, patch: Json, trace?: Trace): Json {
  const stray = Array.isArray(patch)
    ? patch.find((operation) => !isObject(operation) && operation !== null)
    : patch;
  if (stray !== undefined && stray !== null) {
    const cause = {
      message: `A JSON Patch is a list of operations, each an object. This has ${describeType(stray)} in the place of ${stray === patch ? 'the list' : 'one'}.`,
    };
    throw new Refusal(
      400,
      `error decoding patch: json: cannot unmarshal ${goKindOf(stray)} into Go value of type ${stray === patch ? '[]' : ''}handlers.jsonPatchOp`,
      { cause },
    );
  }
  if (Array.isArray(patch) && patch.length > MOST_OPERATIONS) {
    throw new Refusal(
      413,
      `Request entity too large: The allowed maximum operations in a JSON patch is ${MOST_OPERATIONS}, got ${patch.length}`,
    );
  }
  const patched = attempt(() => applyJsonPatch(stored, patch ?? [], { dialect: 'kubernetes', trace }));
  if (!(patched instanceof PatchError)) return patched;
  throw new Refusal(422, 'the server rejected our request due to an error in our request', {
    cause: causeOf(patched),
  });
}

/** The stored object with a patch applied, not decoded yet. */
export function patchObject(
  stored: JsonObject,
  type: Exclude<PatchType, 'apply'>,
  patch: Json,
  schema: Schema,
  trace?: Trace,
): JsonObject {
  if (type === 'json-patch') {
    const patched = withJsonPatch(stored, patch, trace);
    if (isObject(patched)) return patched;
    throw invalidPatch('json: cannot unmarshal array into Go value', {
      message: 'The patch leaves a list in the place of the object.',
    });
  }
  if (!isObject(patch)) {
    const hint = Array.isArray(patch) ? ' A list of operations needs the type JSON Patch.' : '';
    const cause = {
      message: `This patch type takes an object, and the patch is ${describeType(patch)}.${hint}`,
    };
    const decoding = `json: cannot unmarshal ${goKindOf(patch)} into Go value of type map[string]interface {}`;
    throw new Refusal(400, type === 'merge-patch' ? `error decoding patch: ${decoding}` : decoding, {
      cause,
    });
  }
  if (type === 'merge-patch')
    return applyMergePatch(stored, patch, { dialect: 'kubernetes', trace }) as JsonObject;
  const patched = attempt(() => applyStrategicPatch(stored, patch, schema, { trace }));
  if (!(patched instanceof PatchError)) return patched;
  const message = patched.upstream ?? patched.message;
  const code = patched.status ?? 500;
  throw new Refusal(
    code,
    code === 422 ? 'the server rejected our request due to an error in our request' : message,
    { cause: causeOf(patched) },
  );
}
