import { withoutEmptyAnnotations } from '../server/managers/entries.ts';
import { LAST_APPLIED_PATH } from '../server/managers/last-applied.ts';
import { formatDocument } from '../text/format.ts';
import { parseDocuments, readSource } from '../text/documents.ts';
import { isObject, type Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { stringAt, withValueAt } from '../value/path.ts';
import { readPatchCommand, type Recognized } from './patch-command.ts';

/** kubectl adds its annotation before it diffs; the file that was applied had none. */
const asWritten = (manifest: Json): Json =>
  isObject(manifest)
    ? withoutEmptyAnnotations(withValueAt(manifest, LAST_APPLIED_PATH, undefined))
    : manifest;

function readKubectlError(text: string): Recognized | undefined {
  const [original, modified, current] = ['original', 'modified', 'current'].map(
    (label) => new RegExp(`(?:^|\\s)${label}:\\s{1,20}(\\{".*\\})`).exec(text)?.[1],
  );
  if (!modified || !current || !/\bpatch with:/.test(text)) return undefined;
  const yaml = (json: string, tidy = asWritten) =>
    formatDocument(tidy(parseDocuments(json)[0] ?? null), 'yaml');
  const texts = {
    original: original ? yaml(original) : '',
    modified: yaml(modified),
    live: yaml(current, (live) => live),
  };
  return { form: 'a kubectl error', texts, strategy: 'kubectl-apply', options: { command: undefined } };
}

const isOperation = (item: Json) =>
  /^(?:add|remove|replace|move|copy|test)$/.test(stringAt(item, ['op']) ?? '') &&
  stringAt(item, ['path']) !== undefined;

function readJsonPatch(text: string): Recognized | undefined {
  // A release that has the word somewhere must not be parsed to find that out.
  const sources =
    /\bop\b/.test(text) && !/^(?:apiVersion:|\{\s*"apiVersion")/m.test(text)
      ? attempt(() => readSource(text))
      : [];
  const value = sources instanceof PatchError || sources.length !== 1 ? undefined : sources[0]?.value;
  const isPatch = Array.isArray(value) && value.length > 0 && value.every(isOperation);
  return isPatch
    ? {
        form: 'a JSON Patch',
        texts: { patch: text },
        strategy: 'json-patch',
        options: { command: undefined },
      }
    : undefined;
}

/** Throws for a command that is recognised and cannot be used. */
export const recognizePaste = (text: string): Recognized | undefined =>
  readPatchCommand(text) ?? readKubectlError(text) ?? readJsonPatch(text);
