import { parseDocuments } from '../../text/parse.ts';
import type { Json } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { listAt, type Path } from '../../value/path.ts';

export const textsAt = (value: Json | undefined, path: Path): string[] =>
  listAt(value, path).filter((item) => typeof item === 'string');

/** The documents of a tool's pasted settings. */
export function parseSettings(text = ''): Json[] {
  const documents = attempt(() => parseDocuments(text));
  if (!(documents instanceof PatchError)) return documents.filter((document) => document !== null);
  const line = documents.range ? ` at line ${documents.range.line}` : '';
  throw new PatchError(documents.code, `The settings cannot be read${line}. ${documents.message}`);
}
