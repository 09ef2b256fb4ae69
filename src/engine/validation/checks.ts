import { byteLength } from '../text/format.ts';
import { repeats } from '../value/collections.ts';
import { jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { valueAt, withValueAt, type Path } from '../value/path.ts';
import { formatFieldPath, type Fault } from './faults.ts';
import type { Field } from './field.ts';
import { dns1035Label, labelValue, portName, qualifiedName, type Format } from './formats.ts';
import { sameQuantity } from '../decode/quantity.ts';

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

/** The same where the server joins its complaints into one. */
export function checkJoined(field: Field, format: Format, text = field.text): boolean {
  const problems = format(text);
  if (problems.length > 0) field.invalid(problems.join(','), text);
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

export function checkPortOrName(port: Field): void {
  if (typeof port.value === 'string') checkFormat(port, portName);
  else checkPort(port);
}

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
  const isRepeat = repeats();
  return fields.filter((field) => isRepeat(identify(field)));
}

export function checkUnique(fields: Field[], identify?: (field: Field) => unknown): void {
  for (const field of repeatsIn(fields, identify)) field.duplicate();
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

export const forbidChange = (field: Field, detail: string): void =>
  checkUnchanged(field, () => field.forbidden(detail));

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

export function checkKindName(kind: Field): void {
  const problems = dns1035Label(kind.text.toLowerCase());
  if (problems.length > 0)
    kind.invalid(`may have mixed case, but should otherwise match: ${problems.join(',')}`);
}

/** A warning about a field. */
export const remark = (field: Field, text: string): string => `${formatFieldPath(field.path)}: ${text}`;

/** The same, as a list to spread. */
export const remarkIf = (applies: boolean, field: Field, text: string): string[] =>
  applies ? [remark(field, text)] : [];

export const remarkIfSet = (field: Field, text: string): string[] => remarkIf(field.isSet, field, text);

const holdsQuantity = (path: Path) =>
  path.at(-3) === 'resources' && (path.at(-2) === 'requests' || path.at(-2) === 'limits');

/** The first place below `path` at which two objects differ. Amounts of a resource are compared by size, as `1Gi` is `1073741824`. */
export function firstChange(before: Json | undefined, after: Json | undefined, path: Path): Path | undefined {
  const a = valueAt(before, path);
  const b = valueAt(after, path);
  if (jsonEqual(a, b)) return undefined;
  if (typeof a === 'string' && typeof b === 'string' && holdsQuantity(path))
    return sameQuantity(a, b) ? undefined : path;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return path;
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const found = firstChange(before, after, [...path, Array.isArray(a) ? Number(key) : key]);
    if (found) return found;
  }
  return Array.isArray(a) === Array.isArray(b) ? undefined : path;
}

export const changedAt = (address: Path): Pick<Fault, 'address' | 'advice'> => ({
  address,
  advice: `\`${formatFieldPath(address)}\` changed, and cannot once the object exists.`,
});
