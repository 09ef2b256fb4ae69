import { isObject } from '../value/json.ts';
import { CLIENT_SIDE_MANAGER } from './catalog.ts';
import {
  clientSideApply,
  threeWayPatch,
  threeWayPatchType,
  withLastApplied,
} from './kubectl/client-side-apply.ts';
import { givesUp } from './kubectl/manifest.ts';
import { withLock, type Sender } from './sender.ts';
import type { KubectlStep } from './step.ts';

export const kubectlApply: Sender<KubectlStep> = {
  patchType: threeWayPatchType,
  diff: ({ original, modified, live }, type, trace) =>
    threeWayPatch(original, isObject(modified) ? withLastApplied(modified) : modified, live, type, trace),
  stepFor: ({ modified, patch, lastApplied, version, manager, subresource }, { type }) =>
    patch === undefined
      ? { action: 'kubectl-apply', manager, object: withLock(modified, version), lastApplied, subresource }
      : { action: threeWayPatchType(type), manager, patch, subresource },
  send(connection, { object, manager, lastApplied, subresource }) {
    if (subresource) throw givesUp('--subresource only works with --server-side');
    clientSideApply(connection, object, { manager: manager || CLIENT_SIDE_MANAGER, lastApplied });
  },
};
