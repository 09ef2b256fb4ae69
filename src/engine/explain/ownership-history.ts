import { applyKeys } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import { ownersOf } from '../server/managers/owners.ts';
import type { Address } from '../value/path.ts';
import { jsonEqual, type Json } from '../value/json.ts';
import { isBookkeeping } from './bookkeeping.ts';
import { Field } from './field.ts';

export interface FieldHistory {
  address: Address;
  /** One for each state; absent where the field is. */
  cells: ({ value: Json; managers: string[] } | undefined)[];
  /** How often its owners or its value change, once it is there. */
  changes: number;
}

function ownedUnits(field: Field<string>): Field<string>[] {
  if (isBookkeeping(field)) return [];
  const value = Object.values(field.values).find((own) => own !== undefined);
  const isAtomic = Array.isArray(value) ? !applyKeys(field.schema) : field.schema?.mapType === 'atomic';
  return isAtomic || field.children.length === 0 ? [field] : field.children.flatMap(ownedUnits);
}

/** Each field that ever has an owner, with its value and owners in each of an object's states. With `unowned`, also those that change without one. */
export function ownershipHistory(
  states: readonly Json[],
  schema: Schema,
  { unowned = false } = {},
): FieldHistory[] {
  const root = Field.root(
    Object.fromEntries(states.flatMap((state, index) => (state ? [[index, state]] : []))),
    schema,
  );
  const lookUps = states.map((state) => ownersOf(state, schema));
  const histories = ownedUnits(root).map((field) => {
    const cells = lookUps.map((ownersAt, index) => {
      const [path, value] = [field.pathIn(String(index)), field.values[index]];
      return path && value !== undefined
        ? { value, managers: [...new Set(ownersAt(path).map(({ manager }) => manager))] }
        : undefined;
    });
    const changes = cells.filter(
      (cell, index) => index > 0 && states[index - 1] && !jsonEqual(cell, cells[index - 1]),
    ).length;
    return { address: field.address, cells, changes };
  });
  return histories.filter(
    ({ cells, changes }) => (unowned && changes > 0) || cells.some((cell) => cell?.managers.length),
  );
}
