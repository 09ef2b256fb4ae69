import type { Schema } from '../schema/model.ts';
import { formatAddress } from '../value/path.ts';
import { withCursor, type Traced } from '../value/trace.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { findConflict } from './conflicts.ts';
import type { Wanted } from './diff-lists.ts';
import { diffMaps } from './diff.ts';
import { mergeMaps } from './merge.ts';
import { requireObject } from './rules.ts';

const EVERYTHING: Wanted = { changes: true, deletions: true, order: true };
const CHANGES: Wanted = { changes: true, deletions: false, order: true };
const DELETIONS: Wanted = { changes: false, deletions: true, order: true };
const DRIFT: Wanted = { changes: true, deletions: true, order: false };

/** What `client.StrategicMergeFrom` and `kubectl edit` send. */
export function createStrategicPatch(
  original: Json,
  modified: Json,
  schema: Schema,
  options?: Traced,
): JsonObject {
  const from = requireObject(original, 'Original');
  const to = requireObject(modified, 'Modified');
  return withCursor(options?.trace, 'diff', (at) => diffMaps(from, to, schema, false, EVERYTHING, at)) ?? {};
}

export interface ThreeWayOptions extends Traced {
  /** Off, a field that changed in `live` since `original` is a conflict instead of being overwritten. */
  overwrite?: boolean;
}

/** What `kubectl apply` sends: the deletions from `original` to `modified`, and the changes from `live` to it. */
export function createThreeWayStrategicPatch(
  original: Json,
  modified: Json,
  live: Json,
  schema: Schema,
  options?: ThreeWayOptions,
): JsonObject {
  const applied = requireObject(original, 'Original');
  const wanted = requireObject(modified, 'Modified');
  const stored = requireObject(live, 'Live');
  const patch = withCursor(options?.trace, 'diff', (at) => {
    const changes = diffMaps(stored, wanted, schema, false, CHANGES, at?.from('live-to-modified'));
    const deletions =
      diffMaps(applied, wanted, schema, false, DELETIONS, at?.from('original-to-modified')) ?? {};
    return changes ? mergeMaps(deletions, changes, schema, 'join') : deletions;
  });
  if (options?.overwrite ?? true) return patch;
  const path = findConflict(patch, diffMaps(applied, stored, schema, false, DRIFT), schema);
  if (!path) return patch;
  throw new PatchError(
    'conflict',
    `\`${formatAddress(path)}\` has changed in Live since Original, and the patch would overwrite it.`,
    { path },
  );
}

export function applyStrategicPatch(
  document: Json,
  patch: Json,
  schema: Schema,
  options?: Traced,
): JsonObject {
  const stored = requireObject(document, 'the document');
  const changes = requireObject(patch, 'the patch');
  return withCursor(options?.trace, 'patch', (at) => mergeMaps(stored, changes, schema, 'apply', at));
}
