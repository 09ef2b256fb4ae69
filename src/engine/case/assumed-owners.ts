import { allChanged, compareObjects, fieldsOf } from '../apply/compare.ts';
import { difference, intersection, setOfPaths, union, type FieldSet } from '../apply/field-set.ts';
import { fieldKey } from '../apply/keys.ts';
import { CLIENT_SIDE_MANAGER } from '../senders/catalog.ts';
import type { ServedType } from '../kinds/model.ts';
import { decodeObject } from '../server/hold.ts';
import { withEntries, withoutEntries, type Entry } from '../server/managers/entries.ts';
import { LAST_APPLIED_PATH, lastAppliedOf } from '../server/managers/last-applied.ts';
import { emptyObject, NEVER_OWNED } from '../server/managers/tracking.ts';
import { ignoredFields } from '../server/subresources.ts';
import { withoutNulls, type JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { stringAt, valueAt, withValueAt } from '../value/path.ts';
import { withoutDefaults } from './defaults.ts';

export const OTHER_WRITER = 'another-writer';

/** What is known of your earlier applies. */
interface Past {
  you: string;
  applied?: JsonObject;
  /** With no word of what you applied: what you send now, of which Live already has some. */
  sending?: JsonObject;
}

/**
 * Gives managedFields to a Live that was pasted without them. Client-side apply owns what its annotation
 * names, or else you own what you applied. One other manager wrote the rest.
 */
export function assumeOwners(live: JsonObject, past: Past, type: ServedType): JsonObject {
  const { you, applied: original = past.sending } = past;
  const { schema, apiVersion } = type;
  const annotated = lastAppliedOf(live);
  const applied = annotated
    ? withValueAt(withoutNulls(annotated) as JsonObject, LAST_APPLIED_PATH, valueAt(live, LAST_APPLIED_PATH))
    : original && withoutEntries(original);
  const decoded = applied && attempt(() => decodeObject(applied, type));
  const base = decoded && !(decoded instanceof PatchError) ? decoded : emptyObject(type);

  const everything = compareObjects(emptyObject(type), base, schema).written;
  const inFile = applied && intersection(fieldsOf(applied, schema), fieldsOf(base, schema));
  // An empty list that is stored as null is no change from nothing, and is owned all the same.
  const emptied = Object.keys(base).filter(
    (name) => base[name] === null && Array.isArray(valueAt(applied, [name])),
  );
  const named = annotated ? union(everything, setOfPaths(emptied.map((name) => [fieldKey(name)]))) : inFile;
  const since = compareObjects(base, live, schema);
  const atDefault = compareObjects(withoutDefaults(live, type), live, schema).written;
  // A field that you applied and that is now at its default was changed by someone.
  const others = difference(
    since.written,
    difference(atDefault, annotated || past.applied ? named : undefined),
  );

  const status = ignoredFields(type, undefined);
  const onMain = (fields: FieldSet | undefined) => difference(difference(fields, NEVER_OWNED), status, true);
  const all = union(others, everything);
  const entry = {
    operation: 'Update',
    apiVersion,
    subresource: '',
    time: stringAt(live, ['metadata', 'creationTimestamp']) ?? '',
  } as const;
  const entries: Entry[] = [
    {
      ...entry,
      manager: annotated ? CLIENT_SIDE_MANAGER : you,
      operation: annotated ? 'Update' : 'Apply',
      fields: onMain(difference(named, allChanged(since))),
    },
    { ...entry, manager: OTHER_WRITER, fields: onMain(others) },
    {
      ...entry,
      manager: OTHER_WRITER,
      subresource: 'status',
      fields: intersection(
        difference(all, difference(all, status, true)),
        compareObjects(emptyObject(type), live, schema).written,
      ),
    },
  ];
  return withEntries(
    live,
    entries.filter(({ fields }) => fields),
  );
}
