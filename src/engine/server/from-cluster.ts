import type { Json } from '../value/json.ts';
import { valueAt } from '../value/path.ts';

/** Only a server writes these, so a document that has one was read from a cluster. */
export const isFromCluster = (document: Json | undefined): boolean =>
  ['uid', 'resourceVersion', 'managedFields'].some(
    (name) => valueAt(document, ['metadata', name]) !== undefined,
  );

export const MANIFEST_IN_LIVE = 'If Live is only your earlier manifest, that belongs in Original.';
