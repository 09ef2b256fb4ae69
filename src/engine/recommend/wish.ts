import { withoutDefaults } from '../case/defaults.ts';
import { isBookkeeping } from '../explain/bookkeeping.ts';
import { isHollow } from '../explain/facts/values.ts';
import { Field } from '../explain/field.ts';
import type { ServedType } from '../kinds/model.ts';
import { applyKeys, strategicKeys } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import { isDeletion } from '../strategic/directives.ts';
import { jsonEqual, withoutNulls, type Json, type JsonObject } from '../value/json.ts';
import { valueAt } from '../value/path.ts';
import { areAlike, rebuilt } from './rebuilt.ts';

/**
 * What Modified stands for. `copy` is the whole object, so what it leaves out goes. `fragment` is only the
 * fields to set. `change` is what differs between Original and Modified.
 */
export type Reading = 'copy' | 'fragment' | 'change';

type WishField = Field<'live' | 'original' | 'modified'>;

interface Sides {
  live: JsonObject;
  original?: JsonObject;
  modified: JsonObject;
  /** Modified names no kind, so it was typed for this change: its `[]` is meant, and is no template's leftover. */
  isTyped?: boolean;
}

/** Live as the user would have it. */
export function wishedObject(
  { live, original, modified, isTyped }: Sides,
  reading: Reading,
  type: ServedType,
): JsonObject {
  const written = withoutDefaults(live, type);

  /** Whether Live has something in it that is no default, and that the user never had. */
  const holdsOthers = (field: WishField): boolean =>
    !field.isItem &&
    field.children.some((child) => {
      const path = child.pathIn('live');
      if (!path) return false;
      if (isBookkeeping(child)) return true;
      if (child.values.original !== undefined) return holdsOthers(child);
      const value = valueAt(written, path);
      return value !== undefined && (child.isItem || !field.schema?.properties || !isHollow(value));
    });

  function wished(field: WishField): Json | undefined {
    const { live: held, original: was, modified: wants } = field.values;
    if (isBookkeeping(field) || jsonEqual(was, wants)) return held;
    if (wants === null || isDeletion(wants)) return undefined;
    if (wants === undefined) return holdsOthers(field) ? rebuilt(field, 'live', wished) : undefined;
    const isWholeList =
      Array.isArray(wants) &&
      ((isTyped && wants.length === 0) || !(strategicKeys(field.schema) ?? applyKeys(field.schema)));
    if (isWholeList && reading === 'fragment') return withoutNulls(wants);
    if (!areAlike(held, wants)) return withoutNulls(wants);
    // Where nobody else wrote, the order is the user's too.
    return rebuilt(field, jsonEqual(was, held) ? 'modified' : 'live', wished, 'modified');
  }

  const base = { copy: live, fragment: undefined, change: original }[reading];
  return wished(Field.root({ live, original: base, modified }, type.schema)) as JsonObject;
}

/** The wish, with Live's own value wherever the server would make the same of both: no default or unknown field is sent. */
export function withoutIdleChanges(
  sides: { live: JsonObject; wish: JsonObject; stored: JsonObject },
  schema: Schema,
): JsonObject {
  const settle = (field: Field<keyof typeof sides>): Json | undefined => {
    const { live, wish, stored } = field.values;
    // A known field that is not stored may still act, as `stringData` does.
    const isUnknown = !field.schema && !field.isItem && field.parent?.schema?.properties !== undefined;
    if ((live !== undefined || isUnknown) && jsonEqual(live, stored)) return live;
    return areAlike(live, wish) ? rebuilt(field, 'wish', settle) : wish;
  };
  return settle(Field.root(sides, schema)) as JsonObject;
}
