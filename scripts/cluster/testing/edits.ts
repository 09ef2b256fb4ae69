import { isObject, valueAt, withValueAt } from '../../../src/engine/internal.ts';
import { placesIn } from './shapes.ts';
import { keyFor, likelyValue, mistypedValue, oddKey, oddValue } from './values.ts';

/** Goes down a route, and makes what is missing on the way. */
function reach(r, object, route, seen) {
  let [path, grown] = [[], object];
  const ensure = (shape, field) => {
    const value = valueAt(grown, path);
    const fits = shape.type === 'list' ? Array.isArray(value) : isObject(value);
    if (!fits || (shape.item && Object.keys(value).length === 0))
      grown = withValueAt(grown, path, likelyValue(r, shape, field, new Map(), 1));
  };
  for (const field of route.slice(0, -1)) {
    path = [...path, field.name];
    if (valueAt(grown, path) === undefined)
      grown = withValueAt(grown, path, likelyValue(r, field.shape, field, seen));
    for (let shape = field.shape; shape; shape = shape.item) {
      ensure(shape, field);
      const keys = Object.keys(valueAt(grown, path));
      if (shape.item) path = [...path, shape.type === 'list' ? r.below(keys.length) : r.pick(...keys)];
    }
  }
  const field = route.at(-1);
  return [grown, { path: [...path, field.name], shape: field.shape, field }];
}

function changed(r, current, { shape, field }, seen, isOdd) {
  const likely = (of) => likelyValue(r, of, field, seen);
  if (isOdd && r.chance(0.06)) return mistypedValue(r);
  if (current !== undefined && r.chance(0.18)) return undefined;
  if (shape.type === 'list' && r.chance(0.75)) {
    const items = Array.isArray(current) ? current : [];
    if (!isOdd) return r.chance(0.2) ? items.toReversed() : [...items, likely(shape.item)];
    return [...items, items.length > 0 && r.chance(0.6) ? r.pick(...items) : oddValue(r, shape.item)];
  }
  if (shape.type === 'map' && r.chance(0.8)) {
    const [key, item] = [isOdd && r.chance(0.5) ? oddKey(r) : keyFor(r, shape), shape.item];
    return {
      ...(isObject(current) && current),
      [key]: isOdd && r.chance(0.5) ? oddValue(r, item) : likely(item),
    };
  }
  if (isOdd && isObject(current) && shape.fields && r.chance(0.25)) return { ...current, misspelt: 1 };
  return isOdd ? oddValue(r, shape, current) : likely(shape);
}

/** One change under a top-level field that `within` allows: to something that is there, or to any field of the kind. */
export function edit(r, object, { shape, routes, seen }, within) {
  const places = [...placesIn(object, shape)].filter(({ path }) => path.length > 0 && within(path[0]));
  const inner = places.filter(({ path }) => String(path) !== 'metadata');
  const open = routes.filter(
    (route) => within(route[0].name) && (route.length > 1 || route[0].name !== 'metadata'),
  );
  if (open.length === 0) return object;
  const [grown, place] =
    inner.length > 0 && r.chance(0.55) ? [object, r.pick(...inner)] : reach(r, object, r.pick(...open), seen);
  return withValueAt(grown, place.path, changed(r, valueAt(grown, place.path), place, seen, r.chance(0.45)));
}
