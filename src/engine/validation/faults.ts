import type { Address } from '../value/address.ts';
import { sameQuantity } from '../decode/quantity.ts';
import { compactJson } from '../text/format.ts';
import { jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { valueAt, type Path } from '../value/path.ts';

/** One reason for a 422. */
export interface Fault {
  /** As the server names it, which is not always where the field is. */
  path: Path;
  type:
    | 'Required value'
    | 'Invalid value'
    | 'Forbidden'
    | 'Duplicate value'
    | 'Unsupported value'
    | 'Not found'
    | 'Too long'
    | 'Too many'
    | 'Internal error';
  value?: Json;
  detail?: string;
  /** What the server's words leave out. */
  advice?: string;
  /** Where the field is, if not at `path`. */
  address?: Address;
  /** Fields that cannot stand together. The fault is cured by removing either. */
  rivals?: Path[];
  /** The text of the CEL rule that failed. */
  rule?: string;
  /** An update passes if the stored object has this very fault, as it may from before the rule was made. */
  keepable?: boolean;
}

/** A step in brackets, such as `[cpu]`, is a map's key as the server writes it. */
export const formatFieldPath = (path: Path): string =>
  path
    .map((step, index) =>
      typeof step === 'number' ? `[${step}]` : index > 0 && !step.startsWith('[') ? `.${step}` : step,
    )
    .join('');

const LONGEST_VALUE = 300;

export function formatFault({ path, type, value, detail }: Fault): string {
  const shown = value === undefined ? undefined : compactJson(value);
  return [formatFieldPath(path), type, shown && shown.length > LONGEST_VALUE ? '…' : shown, detail]
    .filter(Boolean)
    .join(': ');
}

export const required = (path: Path, detail?: string): Fault => ({ path, type: 'Required value', detail });
export const forbidden = (path: Path, detail: string, rivals?: Path[]): Fault => ({
  path,
  type: 'Forbidden',
  detail,
  rivals,
});
export const invalidValue = (path: Path, value: Json, detail: string): Fault => ({
  path,
  type: 'Invalid value',
  value,
  detail,
});
export const duplicate = (path: Path, value: Json): Fault => ({ path, type: 'Duplicate value', value });

export const unsupported = (path: Path, value: Json, supported: readonly Json[]): Fault => ({
  path,
  type: 'Unsupported value',
  value,
  detail: `supported values: ${supported.map((option) => JSON.stringify(typeof option === 'string' ? option : compactJson(option))).join(', ')}`,
});

export function checkNotNegative(object: JsonObject, path: Path, faults: Fault[]): void {
  const value = valueAt(object, path);
  if (typeof value === 'number' && value < 0)
    faults.push(invalidValue(path, value, 'must be greater than or equal to 0'));
}

export function checkPortNumber(port: Json | undefined, path: Path, faults: Fault[]): void {
  if (typeof port === 'number' && (port < 1 || port > 65_535))
    faults.push(invalidValue(path, port, 'must be between 1 and 65535, inclusive'));
}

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
  advice: `\`${formatFieldPath(address)}\` changed, and cannot once the object exists. Keep it as it is, or delete the object and make it again.`,
});

/** Adds `fault` if the field at `path` has changed, and says which part of it. */
export function requireUnchanged(
  object: JsonObject,
  old: JsonObject | undefined,
  path: Path,
  faults: Fault[],
  fault?: Fault,
): void {
  const address = old && firstChange(old, object, path);
  if (!address) return;
  faults.push({
    ...(fault ?? invalidValue(path, valueAt(object, path) ?? null, 'field is immutable')),
    ...changedAt(address),
  });
}
