// What a write left, where the log does not show the object.
import { applyJsonPatch } from '../../json-patch/apply.ts';
import { applyMergePatch } from '../../merge-patch/apply.ts';
import { builtInType } from '../../schema/built-in.ts';
import { MANAGED_FIELDS } from '../../server/managers/entries.ts';
import { applyStrategicPatch } from '../../strategic/patch.ts';
import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { listAt, stringAt, valueAt, withValueAt } from '../../value/path.ts';
import type { Subject } from '../subject.ts';
import type { Sighting } from './sighting.ts';

const REPLICAS = ['spec', 'replicas'];
const OWNS_REPLICAS = ['fieldsV1', 'f:spec', 'f:replicas'];

export const stubOf = ({
  apiVersion = 'v1',
  kind,
  resource = '',
  namespace,
  name = '',
}: Subject): JsonObject => ({
  apiVersion,
  kind: kind ?? resource,
  metadata: { name, ...(namespace && { namespace }) },
});

/** A write to `scale` is answered with a Scale. The object has its count, and its writer owns that. */
export function scaled(before: JsonObject, { replicas = 0, manager = '', subject }: Sighting): JsonObject {
  if (valueAt(before, REPLICAS) === replicas) return before;
  const object = withValueAt(before, REPLICAS, replicas);
  const others = listAt(before, MANAGED_FIELDS).filter(
    (entry) => stringAt(entry, ['subresource']) !== 'scale',
  );
  if (valueAt(before, MANAGED_FIELDS) === undefined) return object;
  const own = {
    manager,
    operation: 'Update',
    apiVersion: subject.apiVersion ?? '',
    fieldsType: 'FieldsV1',
    subresource: 'scale',
  };
  return withValueAt(object, MANAGED_FIELDS, [
    withValueAt(own, OWNS_REPLICAS, {}),
    ...others.map((entry) => withValueAt(entry, OWNS_REPLICAS, undefined)),
  ]);
}

/** Where there is nothing to merge with, a strategic patch is copied as it is. */
function withoutDirectives(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutDirectives);
  if (!isObject(value)) return value;
  const fields = Object.entries(value).filter(
    ([key]) => !/^\$(?:patch|retainKeys|setElementOrder|deleteFrom)/.test(key),
  );
  return Object.fromEntries(fields.map(([key, inner]) => [key, withoutDirectives(inner)]));
}

/** The bare merge of the request, with no defaults and no pruning. */
export function merged(before: JsonObject, { request, subject }: Sighting): JsonObject {
  if (!request || request.action === 'delete') return before;
  const body = 'patch' in request ? request.patch : request.object;
  const schema = builtInType(subject.apiVersion ?? '', subject.kind ?? '')?.schema;
  const after = attempt((): Json => {
    if (request.action === 'create' || request.action === 'update') return body;
    if (request.action === 'json-patch') return applyJsonPatch(before, body);
    return schema && request.action !== 'merge-patch' && isObject(body)
      ? applyStrategicPatch(before, body, schema)
      : applyMergePatch(before, body);
  });
  return after instanceof PatchError || !isObject(after) || after['kind'] !== before['kind']
    ? before
    : (withoutDirectives(after) as JsonObject);
}
