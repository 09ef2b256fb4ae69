import type { Schema } from '../schema/model.ts';
import { formatAddress } from '../value/path.ts';
import type { Cursor, Rule } from '../value/trace.ts';
import type { Json } from '../value/json.ts';
import { PatchError, type Conflict } from '../value/patch-error.ts';
import { checkTyped } from './check.ts';
import { allChanged, compareObjects, fieldsOf } from './compare.ts';
import { difference, intersection, members, union, type FieldSet } from './field-set.ts';
import { compareKeys, formatField, selectorOf } from './keys.ts';
import { mergeApplied } from './merge.ts';
import { prune } from './prune.ts';

/** One manager's share of an object. The server keeps more with it, which passes through. */
export interface Share {
  readonly manager: string;
  readonly fields: FieldSet | undefined;
}

export interface WriteOptions {
  /** Subtrees that this request may not change, and so cannot own. */
  ignored?: FieldSet;
  at?: Cursor;
}

const lessFields = <S extends Share>(shares: readonly S[], lost: FieldSet | undefined): S[] =>
  shares
    .map((share) => {
      const fields = difference(share.fields, lost);
      return fields === share.fields ? share : { ...share, fields };
    })
    .filter(({ fields }) => fields);

function reportOverlaps(
  others: readonly Share[],
  fields: FieldSet | undefined,
  rule: Rule,
  at: Cursor,
): void {
  for (const { manager, fields: theirs } of others) {
    for (const keys of members(intersection(theirs, fields), compareKeys)) {
      keys.reduce((cursor, key) => cursor.into(selectorOf(key)), at).report(rule, { managers: [manager] });
    }
  }
}

export const conflictsOf = ({ manager, fields }: Share): Conflict[] =>
  members(fields, compareKeys).map((keys) => {
    const address = keys.map(selectorOf);
    return { manager, field: formatField(address), address };
  });

export function conflictError(conflicts: Conflict[], upstream?: string): PatchError {
  const first = conflicts[0];
  const more = conflicts.length > 1 ? `, and so are ${conflicts.length - 1} more` : '';
  const message = `\`${formatAddress(first?.address ?? [])}\` is owned by \`${first?.manager}\` with another value${more}.`;
  return new PatchError('conflict', message, { conflicts, path: first?.address, upstream });
}

/** Removes what an applier named `last` and no longer has in its `fields`, unless others hold it. */
export function release(
  merged: Json,
  schema: Schema,
  last: FieldSet | undefined,
  fields: FieldSet | undefined,
  others: readonly Share[],
  at?: Cursor,
) {
  const dropped = difference(last, fields);
  const holders = [fields, ...others.map((share) => share.fields)].filter((set) => set !== undefined);
  return {
    dropped,
    object: last && dropped ? prune(merged, schema, withParents(dropped, last), holders, at) : merged,
  };
}

/** An apply carried through as if forced, with the fields that it had to take from `others`. */
export function applyShare<S extends Share>(
  live: Json,
  configuration: Json,
  schema: Schema,
  last: FieldSet | undefined,
  others: readonly S[],
  { ignored, at }: WriteOptions = {},
) {
  checkTyped(configuration, schema);
  const fields = difference(fieldsOf(configuration, schema), ignored, true);
  const merged = mergeApplied(live, configuration, schema, at);
  const { object, dropped } = release(merged, schema, last, fields, others, at);
  const changes = compareObjects(live, object, schema);
  const written = difference(changes.written, ignored, true);
  const taken = others
    .map((share) => ({ ...share, fields: intersection(share.fields, written) }))
    .filter((share) => share.fields);
  const remaining = lessFields(others, difference(allChanged(changes), ignored, true));
  if (at) {
    reportOverlaps(taken, written, 'take-ownership', at);
    reportOverlaps(remaining, fields, 'share-ownership', at);
    reportOverlaps(remaining, dropped, 'keep-shared', at);
  }
  return { object, fields, others: remaining, taken };
}

/** `part`, with each field on the way to it a member if it is one in `whole`. Pruning need look nowhere else. */
function withParents(part: FieldSet, whole: FieldSet): FieldSet {
  if (!part.children) return part.member && whole.children ? whole : part;
  const children = new Map<string, FieldSet>();
  part.children.forEach((child, key) =>
    children.set(key, withParents(child, whole.children?.get(key) ?? child)),
  );
  return { member: whole.member, children };
}

/** An update never conflicts: it takes every field that it changes. */
export function updateShare<S extends Share>(
  live: Json,
  object: Json,
  schema: Schema,
  last: FieldSet | undefined,
  others: readonly S[],
  { ignored, at }: WriteOptions = {},
) {
  const changes = compareObjects(live, object, schema);
  const written = difference(changes.written, ignored, true);
  const removed = difference(changes.removed, ignored, true);
  if (at) reportOverlaps(others, written, 'take-ownership', at);
  return {
    written,
    fields: union(difference(last, removed), written),
    others: lessFields(others, union(written, removed)),
  };
}
