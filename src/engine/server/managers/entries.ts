import { readFieldsV1, writeFieldsV1 } from '../../apply/fields-v1.ts';
import type { Share } from '../../apply/ownership.ts';
import { builtInSchema } from '../../schema/built-in.ts';
import type { Schema } from '../../schema/model.ts';
import { compareText } from '../../value/go-text.ts';
import { hasKeys, isObject, setKey, type Json, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { listAt, objectAt, stringAt, withValueAt } from '../../value/path.ts';

/** An entry of managedFields. */
export interface Entry extends Share {
  readonly operation: 'Apply' | 'Update';
  readonly apiVersion: string;
  /** Empty for the main resource. */
  readonly subresource: string;
  readonly time: string;
}

export const MANAGED_FIELDS = ['metadata', 'managedFields'];

/** An applier is the same manager under any API version; an updater is not. */
export const sameManager = (a: Omit<Entry, 'fields'>, b: Omit<Entry, 'fields'>): boolean =>
  a.manager === b.manager &&
  a.operation === b.operation &&
  a.subresource === b.subresource &&
  (a.operation === 'Apply' || a.apiVersion === b.apiVersion);

/** The entry of a manager's applies to the main resource. */
export const applierIn = (entries: readonly Entry[], name: string): Entry | undefined =>
  entries.find(
    ({ manager, operation, subresource }) => manager === name && operation === 'Apply' && !subresource,
  );

function readEntry(written: Json, schema: Schema): Entry {
  const text = (name: string) => stringAt(written, [name]) ?? '';
  const operation = text('operation');
  if (
    (operation !== 'Apply' && operation !== 'Update') ||
    !text('apiVersion') ||
    text('fieldsType') !== 'FieldsV1' ||
    !isObject(written)
  ) {
    throw new PatchError(
      'invalid-fields',
      'An entry needs an `operation` of `Apply` or `Update`, an `apiVersion`, and `fieldsType: FieldsV1`.',
    );
  }
  const fields = readFieldsV1(written['fieldsV1'], schema);
  return {
    manager: text('manager'),
    operation,
    apiVersion: text('apiVersion'),
    subresource: text('subresource'),
    time: text('time'),
    fields,
  };
}

/** An entry in another version of a built-in kind names that version's fields. */
function schemaOfEntry(entry: Json, object: Json | undefined): Schema | undefined {
  const apiVersion = stringAt(entry, ['apiVersion']) ?? '';
  return apiVersion === stringAt(object, ['apiVersion'])
    ? undefined
    : builtInSchema(apiVersion, stringAt(object, ['kind']) ?? '');
}

const tryEntries = (object: Json | undefined, schema: Schema): Entry[] | PatchError =>
  attempt(() =>
    listAt(object, MANAGED_FIELDS).map((entry) => readEntry(entry, schemaOfEntry(entry, object) ?? schema)),
  );

/** The server takes managedFields that it cannot read for none at all. */
export function readEntries(object: Json | undefined, schema: Schema): Entry[] {
  const entries = tryEntries(object, schema);
  if (entries instanceof PatchError) return [];
  // Of two entries for one manager, the server keeps the last.
  return entries.filter(
    (entry, index) => entries.findLastIndex((other) => sameManager(entry, other)) === index,
  );
}

const compareEntries = (a: Entry, b: Entry) =>
  compareText(a.operation, b.operation) ||
  compareText(a.time, b.time) ||
  compareText(a.manager, b.manager) ||
  compareText(a.apiVersion, b.apiVersion) ||
  compareText(a.subresource, b.subresource);

export function writeEntries(entries: readonly Entry[]): JsonObject[] {
  return entries
    .toSorted(compareEntries)
    .map(({ manager, operation, apiVersion, time, fields, subresource }) => {
      const written: JsonObject = manager ? { manager, operation, apiVersion } : { operation, apiVersion };
      if (time) written['time'] = time;
      written['fieldsType'] = 'FieldsV1';
      written['fieldsV1'] = writeFieldsV1(fields);
      if (subresource) written['subresource'] = subresource;
      return written;
    });
}

/** The object with other metadata; `undefined` removes a field. */
export function withMetadata(object: JsonObject, changes: Record<string, Json | undefined>): JsonObject {
  const old = objectAt(object, ['metadata']) ?? {};
  let isSame = true;
  for (const name in changes) isSame &&= changes[name] === old[name];
  if (isSame && object['metadata'] === old) return object;
  const metadata: JsonObject = {};
  for (const name in old)
    if (!Object.hasOwn(changes, name) || changes[name] !== undefined)
      setKey(metadata, name, old[name] ?? null);
  for (const name in changes) if (changes[name] !== undefined) metadata[name] = changes[name];
  return { ...object, metadata };
}

export const withEntries = (object: JsonObject, entries: readonly Entry[]): JsonObject =>
  withMetadata(object, { managedFields: entries.length > 0 ? writeEntries(entries) : undefined });

export const withoutEntries = (object: JsonObject): JsonObject =>
  objectAt(object, ['metadata'])?.['managedFields'] === undefined
    ? object
    : withMetadata(object, { managedFields: undefined });

/** An object less what the server keeps up to date by itself. */
export const withoutServersOwn = (object: JsonObject): JsonObject =>
  withMetadata(object, {
    uid: undefined,
    resourceVersion: undefined,
    creationTimestamp: undefined,
    generation: undefined,
    managedFields: undefined,
  });

export function withoutEmptyAnnotations(object: JsonObject): JsonObject {
  const path = ['metadata', 'annotations'];
  return hasKeys(objectAt(object, path) ?? {}) ? object : withValueAt(object, path, undefined);
}
