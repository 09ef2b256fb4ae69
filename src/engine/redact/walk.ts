import type { Json, JsonObject } from '../value/json.ts';
import type { Path } from '../value/path.ts';

export const mapItems = (items: Json[], path: Path, map: (item: Json, path: Path) => Json): Json[] =>
  items.map((item, index) => map(item, [...path, index]));

export function mapEntries(
  object: JsonObject,
  valueFor: (child: Json, key: string) => Json,
  keyFor: (key: string, child: Json) => string = (key) => key,
): JsonObject {
  return Object.fromEntries(
    Object.entries(object).map(([key, child]) => [keyFor(key, child), valueFor(child, key)]),
  );
}
