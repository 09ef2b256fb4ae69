import { isObject, jsonEqual, setKey, type Json } from '../../value/json.ts';
import { withRenamesJoined } from '../facts/renames.ts';
import { isContainer } from '../facts/values.ts';
import type { CaseField, Side, Analysis } from '../analysis.ts';

/** A fix for more fields than this would be unreadable. */
export const MOST_EDITED = 100;

/** One side's document with other values for these fields. `undefined` removes one, and missing holders are made. */
export function withFields(
  { root }: Analysis,
  side: Side,
  fields: readonly CaseField[],
  valueOf: (field: CaseField) => Json | undefined,
  most = MOST_EDITED,
): Json | undefined {
  if (root.values[side] === undefined || fields.length > most) return undefined;
  const edited = new Set(fields);
  const below = new Map<CaseField, Set<CaseField>>();
  for (const field of fields.flatMap(({ lineage }) => lineage))
    if (field.parent) below.set(field.parent, (below.get(field.parent) ?? new Set()).add(field));

  function rebuild(field: CaseField): Json | undefined {
    if (edited.has(field)) return valueOf(field);
    const old = field.values[side];
    const parts = [...(below.get(field) ?? [])].map((part) => ({ part, value: rebuild(part) }));
    if (old === undefined && parts.every(({ value }) => value === undefined)) return undefined;
    if (parts.some(({ part }) => part.isItem)) {
      const items: (Json | undefined)[] = Array.isArray(old) ? [...old] : [];
      for (const { part, value } of parts) items[part.indexIn(side) ?? items.length] = value;
      return items.filter((item) => item !== undefined);
    }
    const { selector } = field;
    const object = {
      ...(isObject(old) ? old : typeof selector === 'object' && 'keys' in selector ? selector.keys : {}),
    };
    for (const { part, value } of parts) {
      if (value === undefined) delete object[part.selector as string];
      else setKey(object, part.selector as string, value);
    }
    return object;
  }
  return rebuild(root);
}

/** Live with the changes from Original to Modified made to it, as a controller makes them after reading again. */
export function redoneOnLive(field: CaseField): Json | undefined {
  const { original, modified, live } = field.values;
  const isRemovedSince = field.isItem && original !== undefined && live === undefined;
  if (jsonEqual(original, modified) || isRemovedSince) return live;
  if (!isContainer(live) || jsonEqual(original, live) || (modified === undefined && field.isItem))
    return modified;
  if (!isContainer(modified ?? original)) return modified;
  const place = (part: CaseField) => part.indexIn('live') ?? Infinity;
  const parts = withRenamesJoined(field, 'original', 'modified')
    .toSorted((a, b) => (place(a) === place(b) ? 0 : place(a) - place(b)))
    .map((part) => ({ part, value: redoneOnLive(part) }));
  if (Array.isArray(live)) return parts.flatMap(({ value }) => (value === undefined ? [] : [value]));
  return Object.fromEntries(
    parts.flatMap(({ part, value }) => (value === undefined ? [] : [[part.selector as string, value]])),
  );
}
