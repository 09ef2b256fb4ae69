// The patch functions behind the library's door, where ordinary JavaScript becomes JSON.
import * as owned from '../apply/index.ts';
import * as jsonPatch from '../json-patch/index.ts';
import * as mergePatch from '../merge-patch/index.ts';
import * as overlay from '../overlay/index.ts';
import * as strategic from '../strategic/index.ts';
import { formatDocument as format } from '../text/format.ts';
import { parseDocuments as parse } from '../text/parse.ts';
import { A_LIST, A_TEXT, AN_OBJECT, checkOptions, documentAt, oneOf, requireThat } from './arguments.ts';

function known<Schema>(schema: Schema): Schema {
  requireThat(AN_OBJECT, schema, 'schema');
  return schema;
}

export const parseDocuments: typeof parse = (text, ...rest) => {
  requireThat(A_TEXT, text, 'text');
  return parse(text, ...rest);
};

export const formatDocument: typeof format = (value, name) => {
  requireThat(oneOf(['yaml', 'json']), name, 'format');
  return format(documentAt(value, 'value'), name);
};

export const createJsonPatch: typeof jsonPatch.createJsonPatch = (original, modified, options) =>
  jsonPatch.createJsonPatch(documentAt(original, 'original'), documentAt(modified, 'modified'), options);

export const applyJsonPatch: typeof jsonPatch.applyJsonPatch = (document, patch, options) =>
  jsonPatch.applyJsonPatch(
    documentAt(document, 'document'),
    documentAt(patch, 'patch'),
    checkOptions(options),
  );

export const createMergePatch: typeof mergePatch.createMergePatch = (original, modified, options) =>
  mergePatch.createMergePatch(documentAt(original, 'original'), documentAt(modified, 'modified'), options);

export const createThreeWayMergePatch: typeof mergePatch.createThreeWayMergePatch = (
  original,
  modified,
  live,
  options,
) =>
  mergePatch.createThreeWayMergePatch(
    documentAt(original, 'original'),
    documentAt(modified, 'modified'),
    documentAt(live, 'live'),
    options,
  );

export const applyMergePatch: typeof mergePatch.applyMergePatch = (document, patch, options) =>
  mergePatch.applyMergePatch(
    documentAt(document, 'document'),
    documentAt(patch, 'patch'),
    checkOptions(options),
  );

export const createStrategicPatch: typeof strategic.createStrategicPatch = (
  original,
  modified,
  schema,
  options,
) =>
  strategic.createStrategicPatch(
    documentAt(original, 'original'),
    documentAt(modified, 'modified'),
    known(schema),
    options,
  );

export const createThreeWayStrategicPatch: typeof strategic.createThreeWayStrategicPatch = (
  original,
  modified,
  live,
  schema,
  options,
) =>
  strategic.createThreeWayStrategicPatch(
    documentAt(original, 'original'),
    documentAt(modified, 'modified'),
    documentAt(live, 'live'),
    known(schema),
    checkOptions(options),
  );

export const applyStrategicPatch: typeof strategic.applyStrategicPatch = (document, patch, schema, options) =>
  strategic.applyStrategicPatch(
    documentAt(document, 'document'),
    documentAt(patch, 'patch'),
    known(schema),
    options,
  );

const owning =
  (write: typeof owned.applyFields): typeof owned.applyFields =>
  (state, object, schema, options) => {
    requireThat(AN_OBJECT, state?.managers, 'owned', 'managers');
    requireThat(A_TEXT, options?.manager, 'manager');
    return write(
      documentAt(state, 'owned'),
      documentAt(object, 'object'),
      known(schema),
      checkOptions(options),
    );
  };

export const applyFields: typeof owned.applyFields = owning(owned.applyFields);
export const updateFields: typeof owned.updateFields = owning(owned.updateFields);

export const applyOverlay: typeof overlay.applyOverlay = (resources, patches, options) => {
  requireThat(A_LIST, resources, 'resources');
  requireThat(A_LIST, patches, 'patches');
  return overlay.applyOverlay(documentAt(resources, 'resources'), documentAt(patches, 'patches'), options);
};
