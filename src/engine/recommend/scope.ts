import { isContainer } from '../explain/facts/values.ts';
import { Field } from '../explain/field.ts';
import type { Schema } from '../schema/model.ts';
import { hasKeys, isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { areAlike, rebuilt } from './rebuilt.ts';

// A request names only the keys and items that it means. To remove their parent would take another writer's too.

export interface Change {
  from: JsonObject;
  to: JsonObject;
}

/** Whether a patch that merges makes the change without removing or replacing anything whole, but list items. */
export function mergesByKey(
  { from, to }: Change,
  schema: Schema,
  merges: (container: Json[] | JsonObject, schema: Schema | undefined) => boolean,
): boolean {
  const holds = (field: Field<keyof Change>): boolean => {
    const { from: old, to: fresh } = field.values;
    if (jsonEqual(old, fresh) || (field.isItem && !areAlike(old, fresh))) return true;
    if (isContainer(old) && !areAlike(old, fresh)) return false;
    if (!isObject(fresh) && !Array.isArray(fresh)) return true;
    return merges(fresh, field.schema) && field.children.every(holds);
  };
  return holds(Field.root({ from, to }, schema));
}

type Side = keyof Change | 'stored' | 'storedEmptied';

/** An entry of a map means something even when empty, and so may a field of which nothing is known. */
const canBeEmptied = ({ parent, selector, values }: Field<Side>): boolean =>
  isContainer(values.from) && parent?.schema?.properties?.has(selector as string) === true;

function emptied(field: Field<Side>): Json | undefined {
  if (!canBeEmptied(field)) return undefined;
  return Array.isArray(field.values.from) ? [] : rebuilt(field, 'from', emptied);
}

/** An empty list or map says what a missing one does. An empty struct, such as a selector, may not. */
function isAsGoodAsRemoved({ schema, values: { stored, storedEmptied } }: Field<Side>): boolean {
  if (jsonEqual(stored, storedEmptied)) return true;
  if (stored !== undefined) return false;
  if (Array.isArray(storedEmptied)) return true;
  return isObject(storedEmptied) && !hasKeys(storedEmptied) && schema?.additionalProperties !== undefined;
}

/**
 * The change's goal with each removed list, map or struct emptied instead, where that comes to the same.
 * A patch to it names every key and item. `store` says what the server makes of an object.
 */
export function withParentsKept(
  change: Change,
  schema: Schema,
  store: (object: JsonObject) => JsonObject,
): JsonObject {
  const keeping = (sides: Partial<Record<Side, Json>>, mayEmpty: (field: Field<Side>) => boolean) => {
    const settle = (field: Field<Side>): Json | undefined => {
      const { from, to } = field.values;
      if (to === undefined) return mayEmpty(field) ? emptied(field) : undefined;
      return areAlike(from, to) && !jsonEqual(from, to) ? rebuilt(field, 'to', settle) : to;
    };
    return settle(Field.root(sides, schema)) as JsonObject;
  };
  const allEmptied = keeping(change, () => true);
  if (jsonEqual(allEmptied, change.to)) return change.to;
  return keeping(
    { ...change, stored: store(change.to), storedEmptied: store(allEmptied) },
    isAsGoodAsRemoved,
  );
}
