import { isBookkeeping } from '../explain/bookkeeping.ts';
import { isContainer } from '../explain/facts/values.ts';
import { Field } from '../explain/field.ts';
import { capitalized, code, listOf, nameOf, namesOf } from '../explain/wording.ts';
import type { Schema } from '../schema/model.ts';
import { MANAGED_FIELDS } from '../server/managers/entries.ts';
import { ownersOf } from '../server/managers/owners.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { listAt, stringAt, valueAt } from '../value/path.ts';

export type Change = Field<'before' | 'after'>;

/** A map that comes with its first key is no change of its own, or a label would differ by whether it has company. */
function changesIn(field: Change): Change[] {
  const { before, after } = field.values;
  if (jsonEqual(before, after) || isBookkeeping(field)) return [];
  const isMap = !field.isItem && isObject(before ?? after) && isObject(after ?? before);
  if (!isMap && !(isContainer(before) && isContainer(after))) return [field];
  const inside = field.children.flatMap(changesIn);
  return inside.length === 0 && Array.isArray(after) ? [field] : inside;
}

/** The values that differ between two versions of an object. */
export const changesBetween = (before: Json, after: Json, schema: Schema | undefined): Change[] =>
  changesIn(Field.root({ before, after }, schema));

export const isOfStatus = ({ address }: Pick<Change, 'address'>): boolean => address[0] === 'status';

/** The changes outside `status`, or if there are none, those in it. */
function mainChanges(before: Json, after: Json, schema: Schema | undefined): Change[] {
  const all = changesBetween(before, after, schema);
  return all.every(isOfStatus) ? all : all.filter((change) => !isOfStatus(change));
}

interface Versions {
  before: Json;
  after: Json;
  /** The log does not show all of both, so what seems new may not be. */
  isPartial?: boolean;
}

/** `Changes spec.replicas from 2 to 5; adds …` */
export function describeWrite({ before, after, isPartial }: Versions, schema: Schema | undefined): string {
  if (after === null) return 'Deletes the object.';
  if (before === null) return 'Creates the object.';
  const changes = mainChanges(before, after, schema);
  const isSecret = stringAt(after, ['kind']) === 'Secret';
  if (isPartial)
    return changes.length > 0
      ? `Sets ${listOf(changes, (change) => (isSecret ? nameOf(change) : `${nameOf(change)} to ${code(change.values.after)}`))}. The log does not show all that it changed.`
      : 'The log does not show what it changed.';
  const added = changes.filter(({ values }) => values.before === undefined);
  const removed = changes.filter(({ values }) => values.after === undefined);
  const changed = changes.filter(({ values }) => values.before !== undefined && values.after !== undefined);
  const describe = (change: Change) =>
    isContainer(change.values.after) || isSecret
      ? nameOf(change)
      : `${nameOf(change)} from ${code(change.values.before)} to ${code(change.values.after)}`;
  const sentence = [
    changed.length > 0 && `changes ${listOf(changed, describe)}`,
    added.length > 0 && `adds ${namesOf(added)}`,
    removed.length > 0 && `removes ${namesOf(removed)}`,
  ]
    .filter(Boolean)
    .join('; ');
  return sentence ? `${capitalized(sentence)}.` : 'Changes no value.';
}

/** Who made these changes, by `managedFields`: the owner of the new values, or else whoever's time moved. */
export function writerOf(before: Json, after: Json, schema: Schema): string {
  const changes = mainChanges(before, after, schema);
  const ownersAt = ownersOf(after, schema);
  const owners = changes.slice(0, 20).flatMap((change) => {
    const path = change.pathIn('after');
    return path ? ownersAt(path, true).map(({ manager }) => manager) : [];
  });
  const stamp = (entry: Json) =>
    ['manager', 'operation', 'subresource', 'time'].map((key) => stringAt(entry, [key])).join();
  const earlier = new Set(listAt(before, MANAGED_FIELDS).map(stamp));
  const isStatus = changes.some(isOfStatus);
  const active = listAt(after, MANAGED_FIELDS)
    .filter(
      (entry) => !earlier.has(stamp(entry)) && (isStatus || valueAt(entry, ['subresource']) !== 'status'),
    )
    .map((entry) => stringAt(entry, ['manager']) ?? '');
  const both = owners.filter((owner) => active.includes(owner));
  const [only, another] = new Set([both, owners, active].find(({ length }) => length > 0));
  return another === undefined ? (only ?? '') : '';
}
