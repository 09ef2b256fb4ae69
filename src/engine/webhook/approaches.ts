import { createJsonPatch, type Operation } from '../json-patch/create.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { valueAt, withValueAt } from '../value/path.ts';

/** In the order in which they are shown. */
export const APPROACH_NAMES = {
  today: 'controller-runtime today',
  raw: 'With the opt-out',
  decoded: 'Only your changes',
  filtered: 'Only spec, or only status',
};
export type Approach = keyof typeof APPROACH_NAMES;

export interface Versions {
  raw: Json;
  decoded: Json;
  mutated: Json;
}

/** controller-runtime's diff reads every number as a float64. */
function asFloats(value: Json): Json {
  if (Array.isArray(value)) return value.map(asFloats);
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, asFloats(child)]));
  return typeof value === 'bigint' ? Number(value) : value;
}

export const diffByPosition = (from: Json, to: Json): Operation[] =>
  createJsonPatch(asFloats(from), asFloats(to), { lists: 'by-position' });

export const isInStatus = ({ path }: Operation): boolean => /^\/status(?:\/|$)/.test(path);

export function patchesFor(
  { raw, decoded, mutated }: Versions,
  toStatus: boolean,
): Record<Approach, Operation[]> {
  const whole = diffByPosition(raw, mutated);
  const lostInDecoding = new Set(
    diffByPosition(raw, decoded).flatMap(({ op, path }) => (op === 'remove' ? [path] : [])),
  );
  const today = jsonEqual(decoded, mutated)
    ? []
    : whole.filter(({ op, path }) => op !== 'remove' || !lostInDecoding.has(path));
  return {
    raw: whole,
    today,
    decoded: diffByPosition(decoded, mutated),
    filtered: today.filter((operation) => isInStatus(operation) === toStatus),
  };
}

/** Comparing all of the object, and only the half that the request may change, as bare functions for timing. */
export function comparisons(
  { raw, mutated }: Versions,
  toStatus: boolean,
): Record<'whole' | 'half', () => unknown> {
  const half = (object: Json) =>
    toStatus
      ? withValueAt({}, ['status'], valueAt(object, ['status']))
      : withValueAt(object, ['status'], undefined);
  const [rawHalf, mutatedHalf] = [half(raw), half(mutated)];
  return { whole: () => diffByPosition(raw, mutated), half: () => diffByPosition(rawHalf, mutatedHalf) };
}
