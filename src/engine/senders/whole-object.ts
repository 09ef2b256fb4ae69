import { withLock, type Sender } from './sender.ts';
import type { CreateStep, DeleteStep, UpdateStep } from './step.ts';
import { withMetadata } from '../server/managers/entries.ts';
import { LAST_APPLIED_PATH } from '../server/managers/last-applied.ts';
import type { Target } from '../server/request.ts';
import type { JsonObject } from '../value/json.ts';
import { stringAt } from '../value/path.ts';
import { withLastApplied } from './kubectl/client-side-apply.ts';

export const create: Sender<CreateStep> = {
  patchType: () => undefined,
  stepFor: ({ manager, modified }) => ({ action: 'create', manager, object: modified }),
  send: (connection, { manager, object }) => void connection.send({ verb: 'create', manager, body: object }),
};

/** `kubectl replace` looks up a missing `resourceVersion`, and renews the last-applied annotation if the file has one. */
function asReplacement(file: JsonObject, { namespace }: Target, currentVersion?: string): JsonObject {
  const own = (name: string) => stringAt(file, ['metadata', name]);
  const placed = withMetadata(file, { namespace: namespace ? own('namespace') || namespace : undefined });
  return withMetadata(stringAt(file, LAST_APPLIED_PATH) ? withLastApplied(placed) : placed, {
    resourceVersion: own('resourceVersion') || currentVersion,
  });
}

export const update: Sender<UpdateStep> = {
  patchType: () => undefined,
  stepFor({ manager, modified, version, currentVersion, sender, subresource }, target) {
    const isKubectl = sender !== 'client';
    const object = withLock(isKubectl ? asReplacement(modified, target, currentVersion) : modified, version);
    return { action: 'update', manager, object, subresource, ...(isKubectl && { strict: true }) };
  },
  send: (connection, { manager, object, subresource, strict }) =>
    void connection.send({ verb: 'update', manager, body: object, subresource, strict }),
};

export const deletion: Sender<DeleteStep> = {
  patchType: () => undefined,
  stepFor: ({ propagation }) => ({ action: 'delete', propagation }),
  send: (connection, { propagation = 'Background' }) =>
    void connection.send({ verb: 'delete', manager: '', body: { propagationPolicy: propagation } }),
};
