import type { Path } from '../../value/path.ts';

/** For kinds whose `status` subresource changes no metadata at all. */
export const STATUS_ONLY_METADATA: Path[] = ['labels', 'annotations', 'finalizers', 'ownerReferences'].map(
  (name) => ['metadata', name],
);
