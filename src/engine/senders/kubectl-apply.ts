import { isObject } from '../value/json.ts';
import {
  CLIENT_SIDE_MANAGER,
  clientSideApply,
  threeWayPatch,
  threeWayPatchType,
  withLastApplied,
} from './kubectl/client-side-apply.ts';
import { givesUp } from './kubectl/manifest.ts';
import { withLock } from './lock.ts';
import type { Sender } from './sender.ts';
import type { KubectlStep } from './step.ts';

export const kubectlApply: Sender<KubectlStep> = {
  about: {
    label: 'kubectl apply',
    caption:
      'A three-way patch: it removes what Original has and Modified does not, and sets what Modified has and Live does not.',
    shelf: 'strategies',
    options: ['manager', 'lock'],
    manager: CLIENT_SIDE_MANAGER,
    takes: 'object',
    declarative: true,
    readsAnnotation: true,
  },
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
