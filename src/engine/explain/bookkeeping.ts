import { LAST_APPLIED } from '../server/managers/last-applied.ts';
import type { Address } from '../value/path.ts';

const SERVER_KEPT = new Set(
  'uid resourceVersion generation creationTimestamp deletionTimestamp deletionGracePeriodSeconds managedFields selfLink'.split(
    ' ',
  ),
);

const REVISION = 'deployment.kubernetes.io/revision';
export const REVISION_PATH = ['metadata', 'annotations', REVISION];

const KEPT_ANNOTATIONS = new Set([LAST_APPLIED, 'deprecated.daemonset.template.generation', REVISION]);

/** Whether Kubernetes or kubectl keeps this field up to date, so that a change in it is nobody's intent. */
export function isBookkeeping({ address }: { address: Address }): boolean {
  const [first, second, third] = address;
  return (
    first === 'metadata' &&
    (SERVER_KEPT.has(second as string) || (second === 'annotations' && KEPT_ANNOTATIONS.has(third as string)))
  );
}
