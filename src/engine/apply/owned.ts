import type { Schema } from '../schema/model.ts';
import { cursorFor, type Traced } from '../value/trace.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { checkTyped } from './check.ts';
import { readFieldsV1, writeFieldsV1 } from './fields-v1.ts';
import { applyShare, conflictError, conflictsOf, updateShare, type Share } from './ownership.ts';

/** An object and who owns its fields, with no server around them. */
export interface Owned {
  object: Json;
  managers: Record<string, { operation: 'Apply' | 'Update'; fieldsV1: JsonObject }>;
}

type OwnedShare = Share & { operation: 'Apply' | 'Update' };

function split(owned: Owned, schema: Schema, name: string) {
  const shares = Object.entries(owned.managers).map(([manager, { operation, fieldsV1 }]) => ({
    manager,
    operation,
    fields: readFieldsV1(fieldsV1, schema),
  }));
  return {
    last: shares.find(({ manager }) => manager === name)?.fields,
    rest: shares.filter(({ manager }) => manager !== name),
  };
}

function join(object: Json, shares: OwnedShare[]): Owned {
  const entries = shares
    .filter(({ fields }) => fields)
    .map(
      ({ manager, operation, fields }) => [manager, { operation, fieldsV1: writeFieldsV1(fields) }] as const,
    );
  return { object, managers: Object.fromEntries(entries) };
}

/** Server-side apply. Without `force`, changing another manager's field throws a PatchError with `conflicts`. */
export function applyFields(
  owned: Owned,
  configuration: Json,
  schema: Schema,
  { manager, force, trace }: { manager: string; force?: boolean } & Traced,
): Owned {
  const { last, rest } = split(owned, schema, manager);
  const { object, fields, others, taken } = applyShare(owned.object, configuration, schema, last, rest, {
    at: cursorFor(trace, 'patch'),
  });
  if (taken.length > 0 && !force) throw conflictError(taken.flatMap(conflictsOf));
  return join(object, [...others, { manager, operation: 'Apply', fields }]);
}

/** Any other write: `object` replaces the stored one, and `manager` takes the fields that changed. */
export function updateFields(
  owned: Owned,
  object: Json,
  schema: Schema,
  { manager, trace }: { manager: string } & Traced,
): Owned {
  checkTyped(object, schema, { allowDuplicates: true });
  const { last, rest } = split(owned, schema, manager);
  const { fields, others } = updateShare(owned.object, object, schema, last, rest, {
    at: cursorFor(trace, 'patch'),
  });
  return join(object, [...others, { manager, operation: 'Update', fields }]);
}
