import { byteLength } from '../text/format.ts';
import { jsonEqual, type JsonObject } from '../value/json.ts';
import { valueAt, withValueAt, type Path } from '../value/path.ts';
import { changedAt, firstChange } from './changes.ts';
import type { Fault } from './faults.ts';
import type { Field } from './field.ts';
import { labelValue, qualifiedName, type Format } from './formats.ts';

/** Raises "Required value" for a field that is absent, zero or an empty list. Returns whether it is there. */
export function need(field: Field, detail?: string): boolean {
  const isThere = Array.isArray(field.value) ? field.value.length > 0 : Boolean(field.value);
  if (!isThere) field.required(detail);
  return isThere;
}

/** An absent field is checked as the empty string. Returns whether it passed. */
export function checkFormat(field: Field, format: Format, text = field.text): boolean {
  const problems = format(text);
  for (const problem of problems) field.invalid(problem, text);
  return problems.length === 0;
}

export function checkFormatIfSet(field: Field, format: Format): void {
  if (field.isSet) checkFormat(field, format);
}

/** Like the checks below, it lets an absent field pass. */
export function checkOneOf(field: Field, options: readonly string[]): void {
  if (field.isSet && !options.includes(field.text)) field.unsupported(options);
}

export function checkAtLeast(
  field: Field,
  least: number,
  detail = `must be greater than or equal to ${least}`,
): void {
  if ((field.number ?? least) < least) field.invalid(detail);
}

export function checkBetween(
  field: Field,
  least: number,
  most: number,
  detail = `must be between ${least} and ${most}, inclusive`,
): void {
  const number = field.number ?? least;
  if (number < least || number > most) field.invalid(detail);
}

export const checkPort = (field: Field): void => checkBetween(field, 1, 65_535);

export const tooLong = (field: Field, most: number): Fault =>
  field.raise('Too long', undefined, `may not be more than ${most} ${most === 1 ? 'byte' : 'bytes'}`);

export function checkLength(field: Field, most: number): void {
  if (byteLength(field.text) > most) tooLong(field, most);
}

export function checkCount(list: Field, most: number): void {
  const count = Array.isArray(list.value) ? list.value.length : list.keys().length;
  if (count > most)
    list.raise('Too many', count, `must have at most ${most} ${most === 1 ? 'item' : 'items'}`);
}

/** The fields whose identity an earlier one has too. */
export function repeatsIn(
  fields: Field[],
  identify: (field: Field) => unknown = (field) => field.value,
): Field[] {
  if (fields.length < 2) return [];
  const seen = new Set<unknown>();
  return fields.filter((field) => {
    const identity = identify(field);
    const isRepeat = seen.has(identity);
    seen.add(identity);
    return isRepeat;
  });
}

/** On an update, raises a fault if the field has changed, and says which part of it. */
export function checkUnchanged(
  field: Field,
  raise = (): Fault => field.invalid('field is immutable', field.value ?? null),
): void {
  const { old } = field.review;
  if (!old || jsonEqual(field.old, field.value)) return;
  const changed = firstChange(old, withValueAt(old, field.address, field.value), field.address);
  if (changed) Object.assign(raise(), changedAt(changed));
}

/** A map of labels: the server blames the map for each bad key or value. */
export function checkLabels(labels: Field): void {
  for (const key of labels.keys()) {
    const label = labels.at(key).calledAs(labels);
    checkFormat(label, qualifiedName, key);
    checkFormat(label, labelValue);
  }
}

/** Runs checks whose faults an update may keep, if the stored object has them. */
export function keepable({ review: { faults } }: Field, check: () => void): void {
  const before = faults.length;
  check();
  for (const fault of faults.slice(before)) fault.keepable = true;
}

/** A field that must be there, and well formed. Returns whether it is both. */
export const needFormat = (field: Field, format: Format): boolean =>
  need(field) && checkFormat(field, format);

/** A struct as the server shows its internal type: with Go's names, and every field. */
export const goStruct = (struct: Field, ...names: string[]): JsonObject =>
  Object.fromEntries(
    names.map((name) => [name.charAt(0).toUpperCase() + name.slice(1), struct.at(name).value ?? null]),
  );

/** On an update, forbids any change in a struct but at the `free` places below it. */
export function checkUnchangedExcept(struct: Field, free: Path[], raise?: () => Fault): void {
  const { old } = struct;
  const fixed = free.reduce(
    (kept, path) => withValueAt(kept, path, valueAt(old, path)),
    struct.value ?? null,
  );
  checkUnchanged(struct.holding(fixed), raise);
}

/** The server stops short of this field, as it does of a second choice where only one is allowed. */
export function leaveUnread({ review, address }: Field): void {
  review.unread = [...(review.unread ?? []), address];
}
