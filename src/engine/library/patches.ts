// The patch functions behind the library's door, where ordinary JavaScript becomes JSON.
import * as owned from '../apply/index.ts';
import * as jsonPatch from '../json-patch/index.ts';
import * as mergePatch from '../merge-patch/index.ts';
import * as overlay from '../overlay/index.ts';
import * as strategic from '../strategic/index.ts';
import { formatDocument as format } from '../text/format.ts';
import { parseDocuments as parse } from '../text/documents.ts';
import { A_LIST, A_TEXT, AN_OBJECT, checkOptions, documentAt, oneOf, requireThat } from './arguments.ts';

function readArgument(name: string, given: unknown): unknown {
  if (name === 'options') return checkOptions(given as object | undefined);
  if (name !== 'schema') return documentAt(given, name);
  requireThat(AN_OBJECT, given, name);
  return given;
}

/** `run`, with its first arguments checked under these names. All but `schema` and `options` are documents. */
function taking<Run extends (...given: never[]) => unknown>(run: Run, ...names: string[]): Run {
  const checked = (...given: unknown[]) => {
    for (const [index, name] of names.entries()) given[index] = readArgument(name, given[index]);
    return run(...(given as never[]));
  };
  return checked as unknown as Run;
}

export const parseDocuments: typeof parse = (text, ...rest) => {
  requireThat(A_TEXT, text, 'text');
  return parse(text, ...rest);
};

export const formatDocument: typeof format = (value, name) => {
  requireThat(oneOf(['yaml', 'json']), name, 'format');
  return format(documentAt(value, 'value'), name);
};

const TWO_WAY = ['original', 'modified'];
const THREE_WAY = [...TWO_WAY, 'live'];

export const createJsonPatch = taking(jsonPatch.createJsonPatch, ...TWO_WAY);
export const applyJsonPatch = taking(jsonPatch.applyJsonPatch, 'document', 'patch', 'options');

export const createMergePatch = taking(mergePatch.createMergePatch, ...TWO_WAY);
export const createThreeWayMergePatch = taking(mergePatch.createThreeWayMergePatch, ...THREE_WAY);
export const applyMergePatch = taking(mergePatch.applyMergePatch, 'document', 'patch', 'options');

export const createStrategicPatch = taking(strategic.createStrategicPatch, ...TWO_WAY, 'schema');
export const createThreeWayStrategicPatch = taking(
  strategic.createThreeWayStrategicPatch,
  ...THREE_WAY,
  'schema',
  'options',
);
export const applyStrategicPatch = taking(strategic.applyStrategicPatch, 'document', 'patch', 'schema');

const owning =
  (write: typeof owned.applyFields): typeof owned.applyFields =>
  (state, object, schema, options) => {
    requireThat(AN_OBJECT, state?.managers, 'owned', 'managers');
    requireThat(A_TEXT, options?.manager, 'manager');
    return taking(write, 'owned', 'object', 'schema', 'options')(state, object, schema, options);
  };

export const applyFields: typeof owned.applyFields = owning(owned.applyFields);
export const updateFields: typeof owned.updateFields = owning(owned.updateFields);

export const applyOverlay: typeof overlay.applyOverlay = (resources, patches, options) => {
  requireThat(A_LIST, resources, 'resources');
  requireThat(A_LIST, patches, 'patches');
  const entries = documentAt(patches, 'patches');
  for (const [index, entry] of entries.entries()) {
    requireThat(AN_OBJECT, entry, 'patches', index);
    documentAt(entry.patch, 'patches', index, 'patch');
    requireThat(AN_OBJECT, entry.target ?? {}, 'patches', index, 'target');
  }
  return overlay.applyOverlay(documentAt(resources, 'resources'), entries, options);
};
