import type { Json, JsonObject } from '../value/json.ts';
import type { Path } from '../value/path.ts';

// Most of a release has nothing to hide, so what does not change is not copied.

export function mapItems(items: Json[], path: Path, map: (item: Json, path: Path) => Json): Json[] {
  const mapped = items.map((item, index) => map(item, [...path, index]));
  return mapped.every((item, index) => item === items[index]) ? items : mapped;
}

export function mapEntries(
  object: JsonObject,
  valueFor: (child: Json, key: string) => Json,
  keyFor: (key: string, child: Json) => string = (key) => key,
): JsonObject {
  let changed: [string, Json][] | undefined;
  for (const [index, key] of Object.keys(object).entries()) {
    const child = object[key] as Json;
    const newKey = keyFor(key, child);
    const value = valueFor(child, key);
    if (newKey !== key || value !== child) changed ??= Object.entries(object).slice(0, index);
    changed?.push([newKey, value]);
  }
  return changed ? Object.fromEntries(changed) : object;
}
