import { checkTyped } from '../../apply/check.ts';
import { difference, setOfPaths, union, type FieldSet } from '../../apply/field-set.ts';
import { updateShare } from '../../apply/ownership.ts';
import type { ServedType } from '../../kinds/model.ts';
import type { Cursor } from '../../value/trace.ts';
import { compareText } from '../../value/go-text.ts';
import type { JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { zeroOf } from '../../decode/zero.ts';
import { sameManager, type Entry } from './entries.ts';
import { settle, usesOtherVersion } from './other-versions.ts';

/** Who writes, and what the endpoint lets them change. */
export interface Writer {
  type: ServedType;
  manager: string;
  subresource: string;
  now: string;
  ignored?: FieldSet;
  at?: Cursor;
}

const SYSTEM_METADATA = [
  'name',
  'namespace',
  'creationTimestamp',
  'selfLink',
  'uid',
  'clusterName',
  'generation',
  'managedFields',
  'resourceVersion',
];

/** Nobody owns these. */
export const NEVER_OWNED = setOfPaths([
  ['f:apiVersion'],
  ['f:kind'],
  ['f:metadata'],
  ...SYSTEM_METADATA.map((name) => ['f:metadata', `f:${name}`]),
]);

/** What a create is compared with: Go's zero value, so its structs belong to nobody. */
export function emptyObject({ origin, schema, apiVersion, kind }: ServedType): JsonObject {
  return origin === 'built-in'
    ? { apiVersion, kind, ...(zeroOf(schema) as JsonObject) }
    : { apiVersion, kind };
}

const MOST_UPDATERS = 10;

/** Past ten updaters, the oldest are merged into `ancient-changes`, version by version. */
function capUpdaters(entries: Entry[]): Entry[] {
  const updaters = entries
    .filter(({ operation }) => operation === 'Update')
    .sort((a, b) => compareText(a.time, b.time) || compareText(a.manager, b.manager));
  const kept = new Set(entries);
  const oldest = new Map<string, Entry>();
  let count = updaters.length;
  for (const entry of updaters) {
    if (count <= MOST_UPDATERS) break;
    const first = oldest.get(entry.apiVersion);
    const merged = first
      ? { ...entry, manager: 'ancient-changes', subresource: '', fields: union(first.fields, entry.fields) }
      : entry;
    oldest.set(entry.apiVersion, merged);
    if (!first) continue;
    kept.delete(first);
    kept.delete(entry);
    kept.add(merged);
    count--;
  }
  return [...kept];
}

/** Why the fields of an object cannot be tracked, as when an item of a list lacks its key. */
export function untrackable(object: JsonObject, { schema }: ServedType): PatchError | undefined {
  const checked = attempt(() => checkTyped(object, schema, { allowDuplicates: true }));
  return checked instanceof PatchError ? checked : undefined;
}

/** The entries after a write that is no apply, or nothing if the object's fields cannot be tracked. */
export function trackUpdate(
  live: JsonObject,
  object: JsonObject,
  entries: readonly Entry[],
  writer: Writer,
): Entry[] | undefined {
  const { type, manager, subresource, now } = writer;
  if (type.origin === 'built-in') {
    // The server then forgets all the owners.
    if (untrackable(object, type)) return [];
  } else if (untrackable(object, type) ?? untrackable(live, type)) return undefined;
  const self = { manager, operation: 'Update', apiVersion: type.apiVersion, subresource, time: now } as const;
  const last = entries.find((entry) => sameManager(entry, self));
  const {
    written,
    fields,
    others: alike,
  } = updateShare(
    live,
    object,
    type.schema,
    last?.fields,
    entries.filter((entry) => entry !== last && !usesOtherVersion(entry, writer)),
    writer,
  );
  const unlike = entries.filter((entry) => usesOtherVersion(entry, writer));
  const others = [...alike, ...settle(live, object, unlike, writer).others];
  const owned = difference(fields, NEVER_OWNED);
  const time = difference(written, NEVER_OWNED) ? now : (last?.time ?? now);
  return capUpdaters(owned ? [...others, { ...self, time, fields: owned }] : others);
}
