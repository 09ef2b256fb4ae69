import type { ServedType } from '../kinds/model.ts';
import { builtInSchema } from '../schema/built-in.ts';
import { kindOf } from '../schema/kind-of.ts';
import type { Json, JsonObject } from '../value/json.ts';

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
