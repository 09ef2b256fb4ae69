import { Field } from '../explain/field.ts';
import type { Schema } from '../schema/model.ts';
import type { Fault } from '../validation/faults.ts';
import { jsonEqual, type JsonObject } from '../value/json.ts';
import { withValueAt } from '../value/path.ts';

/**
 * The wish less Live's fields that cannot stand beside one that it sets, as `rollingUpdate` beside
 * `type: Recreate`. Only fields of the same struct give way, and none that the user wrote anew.
 */
export function withoutDisplaced(
  sides: { live: JsonObject; wish: JsonObject; modified: JsonObject },
  faults: readonly Fault[],
  schema: Schema,
): JsonObject {
  const root = Field.root(sides, schema);
  const isSet = ({ values: { live, wish } }: typeof root) => wish !== undefined && !jsonEqual(live, wish);
  const givesWay = (field: typeof root) =>
    field.values.modified === undefined &&
    field.parent?.schema?.properties !== undefined &&
    field.parent.children.some(isSet);
  return faults
    .flatMap(({ rivals, type, address, path }) => rivals ?? (type === 'Forbidden' ? [address ?? path] : []))
    .flatMap((address) => root.find(address, 'wish') ?? [])
    .filter(givesWay)
    .reduce((wish, field) => {
      const path = field.pathIn('wish');
      return path ? withValueAt(wish, path, undefined) : wish;
    }, sides.wish);
}
