import { applyJsonPatch } from '../json-patch/apply.ts';
import { applyKeys } from '../schema/merging.ts';
import { fieldSchema, type Schema } from '../schema/model.ts';
import { childAt, type Address, type Path, type Selector } from '../value/path.ts';
import { isObject, type Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import type { Decision } from '../value/trace.ts';

/** Each replayed operation copies the lists on its path, so a long patch is taken at its word instead. */
const MOST_REPLAYED = 200;

function addressOf(document: Json, path: Path, root: Schema | undefined): Address {
  let [value, schema]: [Json | undefined, Schema | undefined] = [document, root];
  return path.map((step): Selector => {
    const keys = applyKeys(schema);
    value = childAt(value, step);
    schema = typeof step === 'string' ? fieldSchema(schema, step) : schema?.items;
    if (typeof step === 'string' || value === undefined) return step;
    const item = value;
    return isObject(item) && keys?.length
      ? { keys: Object.fromEntries(Object.entries(item).filter(([name]) => keys.includes(name))) }
      : { value: item };
  });
}

/** A JSON Patch's decisions name items by the index that they had at the time. This names them by key or value. */
export function anchorOperations(
  decisions: Decision[],
  document: Json,
  patch: Json[],
  schema: Schema | undefined,
): Decision[] {
  if (patch.length > MOST_REPLAYED) return decisions;
  const states = [document];
  for (const operation of patch) {
    const next = attempt(() => applyJsonPatch(states.at(-1) ?? null, [operation], { dialect: 'kubernetes' }));
    if (next instanceof PatchError) break;
    states.push(next);
  }
  return decisions.map((decision) => {
    const index = Number(decision.patchPath?.[0]);
    const inserts =
      ['add', 'copy'].includes(childAt(patch[index], 'op') as string) &&
      typeof decision.address.at(-1) === 'number';
    const state = states[inserts ? index + 1 : index];
    return state === undefined
      ? decision
      : { ...decision, address: addressOf(state, decision.address as Path, schema) };
  });
}
