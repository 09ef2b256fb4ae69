import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { listAt, objectAt, stringAt } from '../value/path.ts';
import { MANAGED_FIELDS, withMetadata, withoutEntries } from './managers/entries.ts';
import { idOf, type Target } from './request.ts';
import type { ServedType } from '../kinds/model.ts';
import { builtInSchema } from '../schema/built-in.ts';
import { kindOf, type KindName } from '../schema/model.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Coverage } from '../cluster/coverage.ts';
import type { Write } from '../cluster/objects.ts';
import { withFieldsOf } from '../schema/newer-fields.ts';
import { decodeCustom, type CustomDecodeOptions } from '../crds/decode.ts';
import { decodeTyped, type Decoded } from '../decode/typed.ts';

export const EPOCH = '2025-01-01T00:00:00Z';

const MADE_UP = '00000000-0000-4000-8000-';

/** Plainly made up, and the same on every run. */
export const placeholderUid = (serial: number) => MADE_UP + String(serial).padStart(12, '0');

/** The serial of an object's made-up uid, or 0. */
export function serialOfUid(object: JsonObject | null): number {
  const uid = stringAt(object, ['metadata', 'uid']) ?? '';
  return (uid.startsWith(MADE_UP) && Number(uid.slice(MADE_UP.length))) || 0;
}

/** Whether a document is of this kind, in another version that the server serves and the model can convert. */
export function isOtherVersion(document: Json | undefined, type: ServedType): boolean {
  const name = type.model.convert && kindOf(document);
  return (
    name?.kind === type.kind &&
    name.apiVersion !== type.apiVersion &&
    builtInSchema(name.apiVersion, name.kind) !== undefined
  );
}

/** An object as a request in this version would read it. */
export const inVersion = (object: JsonObject, type: ServedType): JsonObject =>
  (isOtherVersion(object, type) && type.model.convert?.(object, type.apiVersion)) || object;

/** `live` as the server would hold it: decoded and defaulted, with its managedFields as they are. */
export function holdLive(live: Json, { type, namespace }: Target): JsonObject {
  if (!isObject(live))
    throw new PatchError('invalid-input', 'The live object must be an object.', { path: [] });
  const object = decodeObject(
    { apiVersion: type.apiVersion, kind: type.kind, ...withoutEntries(inVersion(live, type)) },
    type,
  );
  const { uid, resourceVersion, creationTimestamp, generation } = objectAt(object, ['metadata']) ?? {};
  const managedFields = listAt(live, MANAGED_FIELDS);
  return withMetadata(object, {
    namespace: namespace || undefined,
    uid: uid ?? placeholderUid(0),
    resourceVersion: resourceVersion ?? '1',
    creationTimestamp: creationTimestamp ?? EPOCH,
    generation: generation ?? (type.model.generationFollows && !type.model.startsUncounted ? 1 : undefined),
    managedFields: managedFields.length > 0 ? managedFields : undefined,
  });
}

/** What else the cluster holds that bears on a write. */
export interface Surroundings {
  objects: readonly Json[];
  complete: Coverage;
  /** Custom kinds that the cluster is known not to serve. */
  unserved?: readonly KindName[];
}

/** Puts a document in the cluster as it is, past admission. Few are ever read, so it is decoded only then. */
export function given(document: JsonObject, target: Target): Write {
  let held: JsonObject | PatchError | undefined;
  const object = () => {
    held ??= attempt(() => holdLive(document, { ...target, type: withFieldsOf(target.type, document) }));
    return held instanceof PatchError ? document : held;
  };
  return { ...idOf(target), object };
}

/** A stock cluster that holds these. `home` is the namespace of those that name none. */
export function withSurroundings(
  cluster: Cluster,
  { objects, complete, unserved = [] }: Surroundings,
  home = 'default',
): Cluster {
  const writes = objects.flatMap((document) => {
    const [kind, name] = [kindOf(document), stringAt(document, ['metadata', 'name'])];
    if (!kind || !name || !isObject(document)) return [];
    const type = cluster.typeOf(kind);
    const namespace = type.namespaced ? stringAt(document, ['metadata', 'namespace']) || home : '';
    return [given(document, { type, name, namespace })];
  });
  return cluster.withSettings({ isStock: true, complete, unserved }).with(...writes);
}

export function decodeForWrite(value: JsonObject, type: ServedType, options?: CustomDecodeOptions): Decoded {
  return type.origin === 'built-in'
    ? decodeTyped(value, type.schema, type.model.defaults ?? {}, { parts: type.parts, ...options })
    : decodeCustom(value, type.schema, options);
}

/** The object as the server would hold it. */
export const decodeObject = (
  value: JsonObject,
  type: ServedType,
  options?: CustomDecodeOptions,
): JsonObject => decodeForWrite(value, type, options).stored;
