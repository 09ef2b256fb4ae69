import { parseDocuments } from '../../text/documents.ts';
import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { listAt, objectAt, type Path } from '../../value/path.ts';

export const textsAt = (value: Json | undefined, path: Path): string[] =>
  listAt(value, path).filter((item) => typeof item === 'string');

/** The documents of a tool's pasted settings. */
export function parseSettings(text = ''): Json[] {
  const documents = attempt(() => parseDocuments(text));
  if (!(documents instanceof PatchError)) return documents.filter((document) => document !== null);
  const line = documents.range ? ` at line ${documents.range.line}` : '';
  throw new PatchError(documents.code, `The settings cannot be read${line}. ${documents.message}`);
}

/** A pasted Flux object of one kind, or just its spec. */
export interface FluxObject {
  whole?: Json;
  spec: JsonObject;
  /** Why some of the pasted text has no effect. */
  leftOut?: string;
}

/** `rendering` are the fields that change the manifests, and `cure` says what Modified must then be. */
export function readFluxObject(
  text: string | undefined,
  kind: string,
  rendering: string[],
  cure: string,
): FluxObject {
  const documents = parseSettings(text);
  const found = documents.find((document) => isObject(document) && (document['kind'] ?? kind) === kind);
  if (documents.length > 0 && !found)
    return { spec: {}, leftOut: `The settings are no Flux ${kind}, and are left out.` };
  const spec = objectAt(found, ['spec']) ?? objectAt(found, []) ?? {};
  const fields = rendering.filter((field) => spec[field]).join('`, `');
  return {
    whole: objectAt(found, ['metadata']) && found,
    spec,
    leftOut: fields ? `\`${fields}\` in the settings: not run. ${cure}` : undefined,
  };
}
