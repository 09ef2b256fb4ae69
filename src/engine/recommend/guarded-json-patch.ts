import { isContainer } from '../explain/facts/values.ts';
import { applyJsonPatch } from '../json-patch/apply.ts';
import { createJsonPatch, type Operation } from '../json-patch/create.ts';
import { applyKeys, schemaAt, strategicKeys } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { formatPointer, listAt, stringAt, valueAt, type Path } from '../value/path.ts';

const testOf = (path: Path, value: Json = null): Json => ({ op: 'test', path: formatPointer(path), value });

/** What tells an item from its neighbours: its keys, or else a name that only it has. */
function keysOfItem(document: Json, path: Path, schema: Schema): readonly string[] {
  const [item, list] = [valueAt(document, path), listAt(document, path.slice(0, -1))];
  const listSchema = schemaAt(schema, path.slice(0, -1));
  const name = stringAt(item, ['name']);
  const isNamed =
    name !== undefined && list.filter((other) => stringAt(other, ['name']) === name).length === 1;
  const declared = applyKeys(listSchema) ?? strategicKeys(listSchema) ?? (isNamed ? ['name'] : []);
  return isObject(item) ? declared.filter((key) => Object.hasOwn(item, key)) : [];
}

function testsOfItem(document: Json, path: Path, schema: Schema): Json[] {
  const keys = keysOfItem(document, path, schema);
  const places = keys.length === 0 ? [path] : keys.map((key) => [...path, key]);
  return places.map((place) => testOf(place, valueAt(document, place)));
}

/** An item that only moves is removed and added again, which would drop what another writer has put into it. */
function isMoved(document: Json, to: Json, path: Path, schema: Schema): boolean {
  const keys = keysOfItem(document, path, schema);
  const isIt = (other: Json) =>
    keys.every((key) => jsonEqual(valueAt(other, [key]), valueAt(document, [...path, key])));
  return listAt(to, path.slice(0, -1)).some(isIt);
}

/** A JSON Patch that fails, and does no harm, if another writer has moved an item, or written in what it adds or takes whole. */
export function guardedJsonPatch(from: Json, to: Json, schema: Schema): Json[] {
  const paths: Path[] = [];
  const operations = createJsonPatch(from, to, { trace: ({ address }) => void paths.push(address as Path) });
  const patch: Json[] = [];
  // Tests run in the same write as the operations, so an item that was tested once stays the same item.
  let tested = new Set<string>();
  let document = from;
  operations.forEach((operation: Operation, position) => {
    const path = paths[position] ?? [];
    const isItem = typeof path.at(-1) === 'number';
    const isAppended = isItem && valueAt(document, path) === undefined;
    const items = path.flatMap((step, depth) => (typeof step === 'number' ? [path.slice(0, depth + 1)] : []));
    const isAdded = operation.op === 'add';
    const takesWhole =
      !isAdded && isContainer(valueAt(document, path)) && (!isItem || isMoved(document, to, path, schema));
    for (const item of isAppended || (isItem && takesWhole) ? items.slice(0, -1) : items) {
      if (!tested.has(formatPointer(item))) patch.push(...testsOfItem(document, item, schema));
      tested.add(formatPointer(item));
    }
    // To Kubernetes, a missing key equals null.
    if (takesWhole || (isAdded && !isItem && isContainer(operation.value)))
      patch.push(testOf(path, valueAt(document, path)));
    const parent = path.slice(0, -1);
    patch.push({ ...operation, path: formatPointer(isAppended ? [...parent, '-'] : path) } as Json);
    if (isItem) tested = new Set([...tested].filter((item) => !item.startsWith(`${formatPointer(parent)}/`)));
    document = applyJsonPatch(document, [operation as Json]);
  });
  return patch;
}
