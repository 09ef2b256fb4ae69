import { createMergePatch } from '../merge-patch/create.ts';
import type { ServedType } from '../kinds/model.ts';
import type { PatchStep } from '../senders/step.ts';
import { SET_ORDER } from '../strategic/directives.ts';
import { applyStrategicPatch, createStrategicPatch } from '../strategic/patch.ts';
import { isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { withValueAt, type Path } from '../value/path.ts';
import type { Decision } from '../value/trace.ts';
import { guardedJsonPatch } from './guarded-json-patch.ts';

export interface Candidate {
  strategy: PatchStep['action'];
  patch: Json;
  /** Why it leaves other writers' changes alone. */
  safety: string;
}

/** Each try costs a merge. */
const MOST_ORDERS_TRIED = 30;

function placesOf(value: Json, holds: (key: string, value: Json) => boolean, path: Path = []): Path[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => placesOf(item, holds, [...path, index]));
  return Object.entries(isObject(value) ? value : {}).flatMap(([key, child]) =>
    holds(key, child) ? [[...path, key]] : placesOf(child, holds, [...path, key]),
  );
}

function mergePatch(from: JsonObject, to: JsonObject): Candidate | undefined {
  const patch = createMergePatch(from, to);
  if (placesOf(patch, (_, value) => Array.isArray(value)).length > 0) return undefined;
  return { strategy: 'merge-patch', patch, safety: 'It names only these fields, and no list.' };
}

function strategicPatch(
  from: JsonObject,
  to: JsonObject,
  { origin, schema }: ServedType,
): Candidate | undefined {
  if (origin !== 'built-in') return undefined;
  const decisions: Decision[] = [];
  const whole = attempt(() =>
    createStrategicPatch(from, to, schema, { trace: (decision) => void decisions.push(decision) }),
  );
  if (whole instanceof PatchError || decisions.some(({ rule }) => rule === 'replace-list')) return undefined;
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

function jsonPatch(from: JsonObject, to: JsonObject, { schema }: ServedType): Candidate {
  const patch = guardedJsonPatch(from, to, schema);
  const isGuarded = patch.some((operation) => isObject(operation) && operation['op'] === 'test');
  const safety = isGuarded
    ? 'If another writer has moved or made what it names, a `test` fails and nothing is changed.'
    : 'It names only these fields, and no position in a list.';
  return { strategy: 'json-patch', patch, safety };
}

/** The patches that lead from one object to the other and overwrite nothing else, whoever writes in between. */
export const candidatesFor = (from: JsonObject, to: JsonObject, type: ServedType): Candidate[] =>
  [mergePatch(from, to), strategicPatch(from, to, type), jsonPatch(from, to, type)].filter(
    (candidate) => candidate !== undefined,
  );
