import { KUBECTL } from '../server/managers/applying.ts';
import type { Target } from '../server/request.ts';
import type { JsonObject } from '../value/json.ts';
import { valueAt } from '../value/path.ts';
import { serverSideApply } from './kubectl/server-side-apply.ts';
import { withLock, type Sender } from './sender.ts';
import type { ApplyStep, KubectlStep } from './step.ts';

function asScale(object: JsonObject, { type, name, namespace }: Target): JsonObject {
  if (object['kind'] === 'Scale') return object;
  const replicas = valueAt(object, type.scale?.specReplicas.split('.') ?? ['spec', 'replicas']);
  return {
    apiVersion: 'autoscaling/v1',
    kind: 'Scale',
    metadata: { name, namespace },
    spec: replicas === undefined ? {} : { replicas },
  };
}

export const apply: Sender<ApplyStep | KubectlStep> = {
  patchType: () => 'apply',
  stepFor({ modified, patch, version, sender, manager, force, subresource }, target) {
    const object = patch ?? withLock(subresource === 'scale' ? asScale(modified, target) : modified, version);
    return sender === 'client'
      ? { action: 'apply', manager, object, force, subresource }
      : { action: 'kubectl-apply', serverSide: true, manager, object, force, subresource };
  },
  send(connection, { action, object, manager = '', force, subresource }) {
    if (action === 'apply') connection.send({ verb: 'apply', manager, body: object, force, subresource });
    else serverSideApply(connection, object, { manager: manager || KUBECTL, force, subresource });
  },
};
