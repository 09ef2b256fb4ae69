import { itemKeys, keyOfSelector, selectorOf } from '../../apply/keys.ts';
import { applyKeys } from '../../schema/merging.ts';
import { fieldSchema, type Schema } from '../../schema/model.ts';
import { withoutServersOwn, type Entry } from '../../server/managers/entries.ts';
import { valueAt, withValueAt, type Address, type Path } from '../../value/path.ts';
import { canonicalJson, getKey, isObject, jsonEqual, type Json, type JsonObject } from '../../value/json.ts';
import type { Difference } from '../connection.ts';
import { pointerTokens } from '../../json-patch/pointer.ts';

/** `path` leads to the field in the wanted object. */
export type Located = Difference & { path: Path };

const sameItems = (a: readonly string[], b: readonly string[]) => jsonEqual(a.toSorted(), b.toSorted());

function inList(
  live: Json[],
  wanted: Json[],
  schema: Schema | undefined,
  address: Address,
  path: Path,
): Located[] {
  const whole = { address, path, live, wanted };
  if (sameItems(live.map(canonicalJson), wanted.map(canonicalJson))) return [{ ...whole, reordered: true }];
  const keys = applyKeys(schema);
  const [held, named] = [live, wanted].map(
    (list) => new Map(keys ? itemKeys(list, keys, schema?.items).map((key, index) => [key, index]) : []),
  );
  if (
    !held ||
    !named ||
    held.size < live.length ||
    named.size < wanted.length ||
    held.has('') ||
    named.has('')
  ) {
    if (live.length !== wanted.length || !live.every(isObject)) return [whole];
    return live.flatMap((item, index) =>
      inValue(item, wanted[index], schema?.items, [...address, index], [...path, index]),
    );
  }
  const found = [...new Set([...named.keys(), ...held.keys()])].flatMap((key) => {
    const index = named.get(key) ?? wanted.length;
    const [own, theirs] = [live[held.get(key) ?? -1], wanted[index]];
    return jsonEqual(own, theirs)
      ? []
      : inValue(own, theirs, schema?.items, [...address, selectorOf(key)], [...path, index]);
  });
  const shared = (of: Map<string, number>, other: Map<string, number>) =>
    [...of.keys()].filter((key) => other.has(key));
  return jsonEqual(shared(held, named), shared(named, held))
    ? found
    : [...found, { ...whole, reordered: true }];
}

function inValue(
  live: Json | undefined,
  wanted: Json | undefined,
  schema: Schema | undefined,
  address: Address,
  path: Path,
): Located[] {
  if (jsonEqual(live, wanted)) return [];
  if (Array.isArray(live) && Array.isArray(wanted)) return inList(live, wanted, schema, address, path);
  // A map of labels or data that only one side has differs key by key.
  const [own, theirs] = [live, wanted].map((value) => value ?? (schema?.additionalProperties ? {} : null));
  if (!isObject(own) || !isObject(theirs)) return [{ address, path, live, wanted }];
  return Object.keys({ ...theirs, ...own }).flatMap((key) =>
    inValue(
      getKey(own, key),
      getKey(theirs, key),
      fieldSchema(schema, key),
      [...address, key],
      [...path, key],
    ),
  );
}

/** An object without its status and the server's bookkeeping, which no tool compares. */
export const contentOf = ({ status: _, ...object }: JsonObject): JsonObject => withoutServersOwn(object);

export const differencesBetween = (live: JsonObject, wanted: JsonObject, schema: Schema): Located[] =>
  inValue(contentOf(live), contentOf(wanted), schema, [], []);

/** Whether an entry has the field, or something atomic that holds it. */
export function owns({ fields }: Entry, address: Address): boolean {
  let node = fields;
  for (const selector of address) {
    if (node && !node.children) return node.member;
    node = node?.children?.get(keyOfSelector(selector));
  }
  return node !== undefined;
}

/** Where a JSON pointer leads in this document, whether or not anything is there. */
export function pathOfPointer(document: Json, pointer: string): Path | undefined {
  const tokens = pointer.startsWith('/') ? pointerTokens(pointer, 'rfc') : undefined;
  return tokens?.reduce<Path>(
    (path, token) => [...path, Array.isArray(valueAt(document, path)) ? Number(token) : token],
    [],
  );
}

/** Takes out the last first, so that the indexes of the others hold. */
export const withoutPaths = (object: JsonObject, paths: readonly Path[]): JsonObject =>
  paths.reduceRight((rest, path) => (path.length > 0 ? withValueAt(rest, path, undefined) : rest), object);
