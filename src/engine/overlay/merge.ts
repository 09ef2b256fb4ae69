import type { Schema } from '../schema/model.ts';
import { resolvePlain } from '../text/scalars.ts';
import { formatAddress, type Address, type Selector } from '../value/path.ts';
import {
  canonicalJson,
  countKeys,
  describeType,
  getKey,
  isObject,
  setKey,
  type Json,
  type JsonObject,
} from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { mergeKeyedList } from './keyed-list.ts';
import { knownField, mergeKeysOf } from './known.ts';
import { textOf } from './keyed-items.ts';
import type { MergeEvent } from './types.ts';

/** Stands for the resource's side inside a part that the patch brings. kustomize merges such a part with itself. */
const NEW = Symbol('new');
type Held = Json | undefined | typeof NEW;

interface Position {
  schema: Schema | undefined;
  address: Address;
  report: ((event: MergeEvent) => void) | undefined;
}

const DIRECTIVES = new Set<Json | undefined>(['delete', 'replace', 'merge']);

const into = (position: Position, selector: Selector, schema: Schema | undefined): Position => ({
  schema,
  address: [...position.address, selector],
  report: position.report,
});

function requireKnown(directive: Json | undefined, { address }: Position): void {
  if (directive === undefined || DIRECTIVES.has(directive)) return;
  const message = `\`$patch\` in \`${formatAddress(address)}\` must be \`delete\`, \`replace\` or \`merge\`.`;
  throw new PatchError('invalid-directive', message, {
    path: address,
    upstream: `unknown patch strategy '${textOf(directive)}'`,
  });
}

function mergeMap(
  held: JsonObject | undefined | typeof NEW,
  patch: JsonObject,
  position: Position,
): Json | undefined {
  const directive = getKey(patch, '$patch');
  if (held !== undefined) requireKnown(directive, position);
  if (directive === 'delete') return undefined;
  const base = isObject(held) && directive !== 'replace' ? held : undefined;
  const merged: JsonObject = {};
  for (const key of new Set([...Object.keys(base ?? {}), ...Object.keys(patch)])) {
    const theirs = key === '$patch' && DIRECTIVES.has(directive) ? undefined : getKey(patch, key);
    const value = mergeValue(
      base ? getKey(base, key) : NEW,
      theirs,
      into(position, key, knownField(position.schema, key)),
    );
    if (value !== undefined) setKey(merged, key, value);
  }
  return merged;
}

/** A list's directive is an item of its own, and counts only if no earlier item has a `$patch`. */
function listDirective(patch: readonly Json[]): Json | undefined {
  const first = patch.find((item) => isObject(item) && getKey(item, '$patch') !== undefined);
  return isObject(first) && countKeys(first) === 1 ? first.$patch : undefined;
}

function replaceList(held: Held, patch: Json[], position: Position): Json[] {
  if (position.report && Array.isArray(held)) {
    const kept = new Set(patch.map(canonicalJson));
    const values = held.filter((item) => !kept.has(canonicalJson(item)));
    if (values.length > 0) position.report({ problem: 'list-replaced', address: position.address, values });
  }
  return patch;
}

function mergeList(
  held: Json[] | undefined | typeof NEW,
  written: Json[] | undefined,
  position: Position,
): Json | undefined {
  const keys = mergeKeysOf(position.schema);
  if (!keys) return written ? replaceList(held, written, position) : (held as Json[]);
  // Where the resource has no such list, nothing reads the directive, and it is taken for an item.
  const directive = held === undefined ? undefined : listDirective(written ?? []);
  requireKnown(directive, position);
  if (directive === 'delete') return undefined;
  const patch = (written ?? []).filter(
    (item) => directive === undefined || !isObject(item) || item.$patch !== directive,
  );
  const base = Array.isArray(held) && directive !== 'replace' ? held : undefined;
  if (keys.length === 0) {
    // In a set, a directive that was taken for an item is merged away to nothing.
    const members = [...patch.filter((item) => listDirective([item]) === undefined), ...(base ?? [])];
    return [...new Map(members.map((item) => [textOf(item), item])).values()];
  }
  return mergeKeyedList({
    keys,
    held: base,
    patch,
    mergeItem: (own, theirs, selector) =>
      mergeValue(base ? own : NEW, theirs, into(position, selector, position.schema?.items)),
    report: (problem, values, selector) =>
      position.report?.({
        problem,
        keys,
        values,
        address: selector ? [...position.address, selector] : position.address,
      }),
  });
}

/** The new value takes over the old one's quotes. We see values and not text, so only quotes that were needed. */
function mergeScalar(held: Held, patch: Json, position: Position): Json {
  if (typeof patch === 'string' || typeof held !== 'string' || resolvePlain(held) === held) return patch;
  position.report?.({ problem: 'number-as-text', address: position.address, values: [patch] });
  return textOf(patch);
}

const shapeOf = (value: Json) => (typeof value === 'object' ? describeType(value) : 'a single value');

function mergeValue(own: Held, patch: Json | undefined, position: Position): Json | undefined {
  if (patch === null) return undefined;
  if (patch === undefined) {
    if (own === NEW) return undefined;
    // What the patch leaves alone is walked too, which is how it loses its duplicates.
    if (Array.isArray(own)) return mergeList(own, undefined, position);
    return isObject(own) && position.schema?.properties ? mergeMap(own, {}, position) : own;
  }
  const held = own ?? undefined;
  if (held !== undefined && held !== NEW && shapeOf(held) !== shapeOf(patch)) {
    const message = `\`${formatAddress(position.address)}\` is ${shapeOf(held)} in the resource and ${shapeOf(patch)} in the patch.`;
    throw new PatchError('type-mismatch', message, { path: position.address });
  }
  if (Array.isArray(patch)) return mergeList(held as Json[] | undefined | typeof NEW, patch, position);
  if (isObject(patch)) return mergeMap(held as JsonObject | undefined | typeof NEW, patch, position);
  return mergeScalar(held, patch, position);
}

/** kustomize's own reading of a strategic patch. A deleted resource gives nothing. */
export function mergeOverlay(
  resource: JsonObject,
  patch: JsonObject,
  schema: Schema | undefined,
  report: Position['report'],
): JsonObject | undefined {
  return mergeMap(resource, patch, { schema, address: [], report }) as JsonObject | undefined;
}
