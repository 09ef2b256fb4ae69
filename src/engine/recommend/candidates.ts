import { createMergePatch } from '../merge-patch/create.ts';
import type { ServedType } from '../kinds/model.ts';
import { applyKeys, strategicKeys } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import type { PatchStep } from '../senders/step.ts';
import { RETAIN_KEYS, SET_ORDER } from '../strategic/directives.ts';
import { applyStrategicPatch, createStrategicPatch } from '../strategic/patch.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { withValueAt, type Path } from '../value/path.ts';
import { guardedJsonPatch } from './guarded-json-patch.ts';
import { mergesByKey, type Change } from './scope.ts';

export interface Candidate {
  strategy: PatchStep['action'];
  patch: Json;
  /** Why it leaves other writers' changes alone. */
  safety: string;
}

/** Each try costs a merge. */
const MOST_ORDERS_TRIED = 30;

function placesOf(value: Json, holds: (key: string) => boolean, path: Path = []): Path[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => placesOf(item, holds, [...path, index]));
  return Object.entries(isObject(value) ? value : {}).flatMap(([key, child]) =>
    holds(key) ? [[...path, key]] : placesOf(child, holds, [...path, key]),
  );
}

function mergePatch(change: Change, { schema }: ServedType): Candidate | undefined {
  if (!mergesByKey(change, schema, isObject)) return undefined;
  const patch = createMergePatch(change.from, change.to);
  return { strategy: 'merge-patch', patch, safety: 'It names only these fields, and no list.' };
}

/** A port's merge key is its number alone, which would also name another writer's port of another protocol. */
function mergesStrategically(container: Json, schema: Schema | undefined): boolean {
  if (!Array.isArray(container)) return schema?.patchStrategy !== 'replace';
  return strategicKeys(schema) !== undefined && (applyKeys(schema)?.length ?? 0) <= 1;
}

function strategicPatch(change: Change, { origin, schema }: ServedType): Candidate | undefined {
  if (origin !== 'built-in' || !mergesByKey(change, schema, mergesStrategically)) return undefined;
  const { from, to } = change;
  const made = attempt(() => createStrategicPatch(from, to, schema));
  if (made instanceof PatchError) return undefined;
  // `$retainKeys` clears whatever it does not list, and the patch has a `null` for each key that is meant.
  const whole = placesOf(made, (key) => key === RETAIN_KEYS).reduce(
    (kept, place) => withValueAt(kept, place, undefined),
    made,
  );
  const arrives = (patch: Json) =>
    jsonEqual(attempt(() => applyStrategicPatch(from, patch, schema)) as Json, to);
  const patch = placesOf(whole, (key) => key.startsWith(SET_ORDER))
    .slice(0, MOST_ORDERS_TRIED)
    .reduce((kept, order) => {
      const shorter = withValueAt(kept, order, undefined);
      return arrives(shorter) ? shorter : kept;
    }, whole);
  return {
    strategy: 'strategic-merge-patch',
    patch,
    safety: 'It names list items by their keys, so the others stay as they are.',
  };
}

function jsonPatch({ from, to }: Change, { schema }: ServedType): Candidate {
  const patch = guardedJsonPatch(from, to, schema);
  const isGuarded = patch.some((operation) => isObject(operation) && operation['op'] === 'test');
  const safety = isGuarded
    ? 'If another writer has moved, made or added to what it names, a `test` fails and nothing is changed.'
    : 'It names only these fields, and no position in a list.';
  return { strategy: 'json-patch', patch, safety };
}

/** The patches that lead from one object to the other and overwrite nothing else, whoever writes in between. */
export const candidatesFor = (change: Change, type: ServedType): Candidate[] =>
  [mergePatch(change, type), strategicPatch(change, type), jsonPatch(change, type)].filter(
    (candidate) => candidate !== undefined,
  );
