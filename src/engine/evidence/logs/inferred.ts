import { createMergePatch } from '../../merge-patch/create.ts';
import type { ResourceType, Schema } from '../../schema/model.ts';
import type { ClientStep } from '../../senders/step.ts';
import { MANAGED_FIELDS, withMetadata } from '../../server/managers/entries.ts';
import { ownersOf } from '../../server/managers/owners.ts';
import { createStrategicPatch } from '../../strategic/patch.ts';
import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { listAt, objectAt, stringAt, valueAt, withValueAt, type Path } from '../../value/path.ts';

const SERVER_FIELDS = ['uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields'];

const asWritten = (object: JsonObject) =>
  withMetadata(
    withValueAt(object, ['status'], undefined),
    Object.fromEntries(SERVER_FIELDS.map((name) => [name, undefined])),
  );

/** What a manager owns by apply is what it last applied. */
function appliedBy(manager: string, object: JsonObject, schema: Schema): JsonObject {
  const ownersAt = ownersOf(object, schema);
  const isOwned = (path: Path) =>
    ownersAt(path, true).some((owner) => owner.manager === manager && owner.operation === 'Apply');
  const owned = (value: Json, path: Path): Json => {
    if (Array.isArray(value))
      return value.flatMap((item, index) =>
        isOwned([...path, index]) ? [owned(item, [...path, index])] : [],
      );
    if (!isObject(value)) return value;
    const fields = Object.entries(value).filter(([key]) => isOwned([...path, key]));
    return Object.fromEntries(fields.map(([key, inner]) => [key, owned(inner, [...path, key])]));
  };
  const { apiVersion = null, kind = null } = object;
  const fields = owned(object, []) as JsonObject;
  const [name, namespace] = ['name', 'namespace'].map((key) => valueAt(object, ['metadata', key]));
  return withMetadata(
    { apiVersion, kind, metadata: {}, ...fields },
    { name, namespace, ...objectAt(fields, ['metadata']) },
  );
}

/** A request that has the effect that a watch shows. */
export function inferRequest(
  manager: string,
  before: JsonObject | null,
  after: JsonObject | null,
  type: ResourceType,
): ClientStep {
  if (!after) return { action: 'delete' };
  const entries = listAt(after, MANAGED_FIELDS).filter((entry) => stringAt(entry, ['manager']) === manager);
  const has = (key: string, value: string) => entries.some((entry) => stringAt(entry, [key]) === value);
  if (has('operation', 'Apply'))
    return { action: 'apply', manager, object: appliedBy(manager, after, type.schema), force: true };
  if (!before) return { action: 'create', manager, object: asWritten(after) };
  const replicas = valueAt(after, ['spec', 'replicas']) ?? null;
  if (has('subresource', 'scale') && replicas !== valueAt(before, ['spec', 'replicas']))
    return { action: 'merge-patch', manager, subresource: 'scale', patch: { spec: { replicas } } };
  const sides = [asWritten(before), asWritten(after)] as const;
  const strategic =
    type.origin === 'built-in' ? attempt(() => createStrategicPatch(...sides, type.schema)) : undefined;
  return strategic && !(strategic instanceof PatchError)
    ? { action: 'strategic-merge-patch', manager, patch: strategic }
    : { action: 'merge-patch', manager, patch: createMergePatch(...sides) };
}
