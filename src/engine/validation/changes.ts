import { sameQuantity } from '../decode/quantity.ts';
import { jsonEqual, type Json } from '../value/json.ts';
import { valueAt, type Path } from '../value/path.ts';
import { formatFieldPath, type Fault } from './faults.ts';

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
