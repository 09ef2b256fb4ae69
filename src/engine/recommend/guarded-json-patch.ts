import { applyJsonPatch } from '../json-patch/apply.ts';
import { createJsonPatch, type Operation } from '../json-patch/create.ts';
import { applyKeys, schemaAt, strategicKeys } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import { isObject, type Json } from '../value/json.ts';
import { formatPointer, stringAt, valueAt, type Path } from '../value/path.ts';

const testOf = (path: Path, value: Json = null): Json => ({ op: 'test', path: formatPointer(path), value });

/** What tells an item from its neighbours: its keys, or else a name that only it has, or else all of it. */
function testsOfItem(document: Json, path: Path, schema: Schema): Json[] {
  const [item, list] = [valueAt(document, path), valueAt(document, path.slice(0, -1)) as Json[]];
  const listSchema = schemaAt(schema, path.slice(0, -1));
  const name = stringAt(item, ['name']);
  const isNamed =
    name !== undefined && list.filter((other) => stringAt(other, ['name']) === name).length === 1;
  const declared = applyKeys(listSchema) ?? strategicKeys(listSchema) ?? (isNamed ? ['name'] : []);
  const keys = isObject(item) ? declared.filter((key) => Object.hasOwn(item, key)) : [];
  return keys.length === 0
    ? [testOf(path, item)]
    : keys.map((key) => testOf([...path, key], valueAt(item, [key])));
}

/** A JSON Patch that fails, and does no harm, if another writer has moved an item or made what it adds whole. */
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
    for (const item of isAppended ? items.slice(0, -1) : items) {
      if (!tested.has(formatPointer(item))) patch.push(...testsOfItem(document, item, schema));
      tested.add(formatPointer(item));
    }
    const isNewContainer = !isItem && operation.op === 'add' && typeof operation.value === 'object';
    // To Kubernetes, a missing key equals null.
    if (isNewContainer) patch.push(testOf(path));
    const parent = path.slice(0, -1);
    patch.push({ ...operation, path: formatPointer(isAppended ? [...parent, '-'] : path) } as Json);
    if (isItem) tested = new Set([...tested].filter((item) => !item.startsWith(`${formatPointer(parent)}/`)));
    document = applyJsonPatch(document, [operation as Json]);
  });
  return patch;
}
