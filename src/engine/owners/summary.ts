import { difference, members, union, type FieldSet } from '../apply/field-set.ts';
import { fieldsOf } from '../apply/compare.ts';
import { compareKeys, selectorOf } from '../apply/keys.ts';
import { applyShare } from '../apply/ownership.ts';
import { withoutDefaults } from '../case/defaults.ts';
import { isBookkeeping } from '../explain/bookkeeping.ts';
import { Field } from '../explain/field.ts';
import type { ServedType } from '../kinds/model.ts';
import { readEntries, withoutEntries, type Entry } from '../server/managers/entries.ts';
import type { Owner } from '../server/managers/owners.ts';
import { NEVER_OWNED } from '../server/managers/tracking.ts';
import { formatAddress, locate, stringAt, valueAt, type Address } from '../value/path.ts';
import { appendAt } from '../value/collections.ts';
import { hasKeys, isObject, type Json, type JsonObject } from '../value/json.ts';

export interface Holding extends Owner {
  fields: Address[];
  /** The outermost fields and items that would go if it let go of all that it owns. */
  keepsAlive: Address[];
}

export interface OwnerSummary {
  /** One for each entry of managedFields. */
  holdings: Holding[];
  /** Fields with the same several owners, by their places in `holdings`. */
  shared: { owners: number[]; fields: Address[] }[];
  /** Nobody owns these, so no apply removes them. */
  unowned: Address[];
  /** The same for fields that are at their default. */
  defaults: Address[];
}

/** The members that hold no other, which are the ones that a person calls fields. */
function leavesOf(set: FieldSet | undefined): Address[] {
  const all = members(set, compareKeys);
  const parents = new Set(all.flatMap((keys) => keys.map((_, depth) => keys.slice(0, depth).join('\n'))));
  return all.filter((keys) => !parents.has(keys.join('\n'))).map((keys) => keys.map(selectorOf));
}

/** What is left of an object if this entry's manager applies nothing. */
export function withoutShareOf(
  own: Entry,
  entries: readonly Entry[],
  live: JsonObject,
  { schema, apiVersion, kind }: ServedType,
): Json {
  const nothing = { apiVersion, kind, metadata: { name: stringAt(live, ['metadata', 'name']) ?? '' } };
  const others = entries.filter((entry) => entry !== own);
  return applyShare(live, nothing, schema, own.fields, others).object;
}

function keptAliveBy(own: Entry, entries: readonly Entry[], live: JsonObject, type: ServedType): Address[] {
  const left = withoutShareOf(own, entries, live, type);
  const gone = (field: Field<'live' | 'left'>): Address[] => {
    if (field.values.live === field.values.left) return [];
    // `spec` and its like merely hold fields, so what they hold is named.
    const isHolder =
      !field.isItem &&
      field.schema?.properties !== undefined &&
      field.schema.mapType !== 'atomic' &&
      field.children.length > 0;
    return (field.values.left ?? null) === null && !isHolder ? [field.address] : field.children.flatMap(gone);
  };
  return gone(Field.root({ live, left }, type.schema));
}

/** Who owns what in a stored object, by its managedFields. */
export function summarizeOwners(object: JsonObject, type: ServedType): OwnerSummary {
  const { schema } = type;
  const [entries, live] = [readEntries(object, schema), withoutEntries(object)];
  const holdings = entries.map((entry) => {
    const { fields, ...owner } = entry;
    return { ...owner, fields: leavesOf(fields), keepsAlive: keptAliveBy(entry, entries, live, type) };
  });

  const owners = new Map<string, number[]>();
  holdings.forEach(({ fields }, index) =>
    fields.forEach((field) => appendAt(owners, formatAddress(field), index)),
  );
  const shared = new Map<string, Address[]>();
  holdings.forEach(({ fields }, index) => {
    for (const field of fields) {
      const all = owners.get(formatAddress(field)) ?? [];
      if (all.length > 1 && all[0] === index) appendAt(shared, all.join(), field);
    }
  });

  const owned = entries.map(({ fields }) => fields).reduce(union, NEVER_OWNED);
  const [root, written] = [Field.root({ live }, schema), withoutDefaults(live, type)];
  const isEmpty = (address: Address) => {
    const field = root.find(address, 'live');
    const value = field?.values.live;
    return !field || isBookkeeping(field) || value === null || (isObject(value) && !hasKeys(value));
  };
  const isLeaf = (address: Address) => {
    const field = root.find(address, 'live');
    return !field?.isItem || !isObject(field.values.live);
  };
  const ownerless = leavesOf(difference(fieldsOf(live, schema), owned)).filter(
    (address) => !isEmpty(address) && isLeaf(address),
  );
  const isDefault = (address: Address) => valueAt(written, locate(live, address) ?? []) === undefined;
  return {
    holdings,
    shared: [...shared].map(([key, fields]) => ({ owners: key.split(',').map(Number), fields })),
    unowned: ownerless.filter((address) => !isDefault(address)),
    defaults: ownerless.filter(isDefault),
  };
}
