import { pointerTokens } from '../../json-patch/pointer.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { valueAt, withValueAt, type Path } from '../../value/path.ts';

/** Where a JSON pointer leads in this document, whether or not anything is there. */
export function pathOfPointer(document: Json, pointer: string): Path | undefined {
  const tokens = pointer.startsWith('/') ? pointerTokens(pointer, 'rfc') : undefined;
  return tokens?.reduce<Path>(
    (path, token) => [...path, Array.isArray(valueAt(document, path)) ? Number(token) : token],
    [],
  );
}

/** Takes out the last first, so that the indexes of the others hold. */
export const withoutPaths = (object: JsonObject, paths: readonly Path[]): JsonObject =>
  paths.reduceRight((rest, path) => (path.length > 0 ? withValueAt(rest, path, undefined) : rest), object);
