import { CLIENT_SIDE_MANAGER, threeWayPatchType } from '../clients/client-side-apply.ts';
import { createJsonPatch } from '../json-patch/create.ts';
import { createMergePatch } from '../merge-patch/create.ts';
import type { ResourceType, Schema } from '../schema/model.ts';
import { KUBECTL } from '../server/managers/applying.ts';
import type { PatchType, Target } from '../server/request.ts';
import { createStrategicPatch } from '../strategic/patch.ts';
import type { Step } from '../timeline/types.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { valueAt, withValueAt } from '../value/path.ts';
import type { Trace } from '../value/trace.ts';
import type { Case, Strategy } from './types.ts';
import { VERSION } from './versions.ts';

export const STRATEGY_NAMES: Record<Strategy, string> = {
  'json-patch': 'JSON Patch',
  'merge-patch': 'Merge patch',
  'strategic-merge-patch': 'Strategic merge',
  'kubectl-apply': 'kubectl apply',
  apply: 'Server-side apply',
};

type TwoWay = Exclude<PatchType, 'apply'>;

/** The two applies state the whole of what is wanted; the others state a change. */
export const isDeclarative = (strategy: Strategy): strategy is 'apply' | 'kubectl-apply' =>
  strategy === 'apply' || strategy === 'kubectl-apply';

export function defaultManager({ strategy, sender }: Pick<Case, 'strategy' | 'sender'>): string {
  if (strategy === 'apply') return sender === 'client' ? 'my-controller' : KUBECTL;
  return strategy === 'kubectl-apply' ? CLIENT_SIDE_MANAGER : 'kubectl-patch';
}

export const managerOf = (input: Case): string => input.manager || defaultManager(input);

export const patchTypeOf = (strategy: Strategy, type: ResourceType | undefined): PatchType =>
  strategy !== 'kubectl-apply' ? strategy : type ? threeWayPatchType(type) : 'merge-patch';

export function twoWayPatch(
  strategy: TwoWay,
  original: Json,
  modified: Json,
  schema: Schema = {},
  trace?: Trace,
): Json {
  if (strategy === 'json-patch') return createJsonPatch(original, modified, { trace });
  if (strategy === 'merge-patch') return createMergePatch(original, modified, { trace });
  return createStrategicPatch(original, modified, schema, { trace });
}

function withLock(body: Json, version: string): Json {
  if (Array.isArray(body))
    return [{ op: 'test', path: '/metadata/resourceVersion', value: version }, ...body];
  return isObject(body) ? withValueAt(body, VERSION, version) : body;
}

function asScale(object: Json, { type, name, namespace }: Target): JsonObject {
  const replicas = valueAt(object, type.scale?.specReplicas.split('.') ?? ['spec', 'replicas']);
  return {
    apiVersion: 'autoscaling/v1',
    kind: 'Scale',
    metadata: { name, namespace },
    spec: replicas === undefined ? {} : { replicas },
  };
}

interface Sending {
  original?: JsonObject;
  modified?: JsonObject;
  target: Target;
  /** Guards the write. */
  version?: string;
  trace: Trace;
}

/** The step that a client takes to get from Original to Modified, or that sends the user's own patch. */
export function stepFor(input: Case, { original, modified = {}, target, version, trace }: Sending): Step {
  const { strategy, patch, subresource, force } = input;
  const manager = managerOf(input);
  const guard = (body: Json) => (version === undefined ? body : withLock(body, version));
  if (strategy === 'apply') {
    const isScale = subresource === 'scale' && modified['kind'] !== 'Scale';
    const object = patch ?? guard(isScale ? asScale(modified, target) : modified);
    return input.sender === 'client'
      ? { action: 'apply', manager, object, force, subresource }
      : { action: 'kubectl-apply', serverSide: true, manager, object, force, subresource };
  }
  if (strategy === 'kubectl-apply') {
    if (patch !== undefined) return { action: threeWayPatchType(target.type), manager, patch, subresource };
    const lastApplied = input.asStored || input.original === undefined ? undefined : original;
    return { action: strategy, manager, object: guard(modified), lastApplied, subresource };
  }
  const body = patch ?? guard(twoWayPatch(strategy, original ?? {}, modified, target.type.schema, trace));
  return { action: strategy, manager, patch: body, subresource };
}
