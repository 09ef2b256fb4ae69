import { isObject, valueAt } from '../../../src/engine/internal.ts';
import { placesIn } from './shapes.ts';
import { likelyValue } from './values.ts';

// Patches as people type them, with the operations and directives that no diff would choose.

const pointerTo = (path) =>
  path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
const editable = (object, shape) =>
  [...placesIn(object, shape)].filter(({ path }) => path.length > 0 && String(path) !== 'metadata');

export function jsonOperations(r, object, { shape, seen }) {
  const places = editable(object, shape);
  if (places.length === 0) return [];
  return Array.from({ length: r.pick(1, 1, 2) }, () => {
    const place = r.pick(...places);
    const twin = r.pick(...places.filter((other) => other.shape.type === place.shape.type));
    const last = typeof place.path.at(-1) === 'number' ? r.pick('-', -1, 0, 9) : 'missing';
    const path = pointerTo(r.chance(0.2) ? place.path.with(-1, last) : place.path);
    const op = r.pick('add', 'remove', 'replace', 'move', 'copy', 'test');
    if (op === 'remove') return { op, path };
    if (op === 'move' || op === 'copy') return { op, from: pointerTo(twin.path), path };
    const holds = op === 'test' && r.chance(0.7);
    return {
      op,
      path,
      value: holds ? valueAt(object, place.path) : likelyValue(r, place.shape, place.field, seen),
    };
  });
}

/** What to put beside a field, in its parent, to steer its merge. */
function steering(r, value, { shape, field }, seen) {
  const { name, mergeKey } = field;
  const fresh = likelyValue(r, shape, field, seen);
  if (!Array.isArray(value)) {
    const kept = [...Object.keys(fresh), ...r.some(...Object.keys(value))];
    return r.pick(
      { [name]: { ...fresh, $patch: r.pick('replace', 'replace', 'delete', 'merge') } },
      { [name]: { ...fresh, $retainKeys: r.chance(0.85) ? [...new Set(kept)] : [] } },
    );
  }
  const names = value.map((item) => (mergeKey ? { [mergeKey]: item[mergeKey] } : item));
  return r.pick(
    { [name]: [...fresh, { $patch: 'replace' }] },
    { [`$setElementOrder/${name}`]: names.toReversed(), ...(r.chance(0.3) && { [name]: fresh }) },
    isObject(value[0])
      ? { [name]: [{ ...r.pick(...names), $patch: 'delete' }] }
      : { [`$deleteFromPrimitiveList/${name}`]: r.some(...value) },
  );
}

export function directivePatch(r, object, { shape, seen }) {
  const places = editable(object, shape);
  const collections = places.filter(
    ({ path, field, shape: { fields, item } }) =>
      path.at(-1) === field.name && (fields ?? item) && valueAt(object, path),
  );
  if (collections.length === 0) return {};
  const place = r.pick(...collections);
  let patch = steering(r, valueAt(object, place.path), place, seen);
  for (let path = place.path.slice(0, -1); path.length > 0; path = path.slice(0, -1)) {
    const { mergeKey } = places.find((each) => String(each.path) === String(path))?.field ?? {};
    const item = valueAt(object, path);
    patch =
      typeof path.at(-1) === 'number'
        ? [{ ...(mergeKey ? { [mergeKey]: item[mergeKey] } : item), ...patch }]
        : { [path.at(-1)]: patch };
  }
  return patch;
}
