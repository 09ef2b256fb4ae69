import { CLIENT_SIDE_MANAGER, clientSideApply } from '../clients/client-side-apply.ts';
import type { Connection } from '../clients/connection.ts';
import { givesUp } from '../clients/kubectl-manifest.ts';
import { serverSideApply } from '../clients/server-side-apply.ts';
import { handle } from '../server/handle.ts';
import { KUBECTL } from '../server/managers/applying.ts';
import { Refusal } from '../server/refusal.ts';
import { CONTENT_TYPES, type Context, type Request } from '../server/request.ts';
import type { JsonObject } from '../value/json.ts';
import { LIMITS } from '../value/limits.ts';
import { PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';
import type { Decision } from '../value/trace.ts';
import { formatTime, holdLive, latestTime, placeholderUid, targetOf } from './subject.ts';
import type { SentRequest, Step, StepResult, Timeline, TimelineOptions } from './types.ts';

function describeRequest({ verb, body }: Request): SentRequest {
  if (verb === 'create' || verb === 'update' || verb === 'delete') {
    return {
      method: ({ create: 'POST', update: 'PUT', delete: 'DELETE' } as const)[verb],
      contentType: 'application/json',
      body,
    };
  }
  return { method: 'PATCH', contentType: CONTENT_TYPES[verb], patchType: verb, body };
}

function perform(step: Step, connection: Connection, result: StepResult): void {
  switch (step.action) {
    case 'delete':
      return void connection.send({
        verb: 'delete',
        manager: '',
        body: { propagationPolicy: step.propagation ?? 'Background' },
      });
    case 'kubectl-apply': {
      const { object, manager, force, subresource } = step;
      if (step.serverSide)
        return serverSideApply(connection, object, { manager: manager || KUBECTL, force, subresource });
      if (subresource) throw givesUp('--subresource only works with --server-side');
      const options = { manager: manager || CLIENT_SIDE_MANAGER, lastApplied: step.lastApplied };
      return clientSideApply(connection, object, options, (patch) => {
        result.patch = patch;
        result.request = describeRequest({
          verb: connection.type.origin === 'built-in' ? 'strategic-merge-patch' : 'merge-patch',
          body: patch,
          manager: '',
        });
      });
    }
    case 'create':
      return void connection.send({ verb: 'create', manager: step.manager, body: step.object });
    case 'update':
    case 'apply':
      return void connection.send({
        verb: step.action,
        manager: step.manager,
        body: step.object,
        subresource: step.subresource,
        force: 'force' in step && step.force,
      });
    case 'json-patch':
    case 'merge-patch':
    case 'strategic-merge-patch':
      return void connection.send({
        verb: step.action,
        manager: step.manager,
        body: step.patch,
        subresource: step.subresource,
      });
    default:
      throw new PatchError(
        'invalid-input',
        `\`${String((step as Step).action)}\` is no action that a step can have.`,
      );
  }
}

/** A naive fake client merges a custom resource as plain JSON, since it has no merge keys for it. */
function naively(step: Step, isBuiltIn: boolean): Step {
  if (step.action !== 'apply' && !(step.action === 'kubectl-apply' && step.serverSide)) return step;
  return {
    action: isBuiltIn ? 'strategic-merge-patch' : 'merge-patch',
    manager: step.manager ?? KUBECTL,
    patch: step.object,
    subresource: step.subresource,
  };
}

/** Plays requests against one object, as a real API server would answer them. A refusal is a result, not an exception. */
export function runTimeline(timeline: Timeline, options: TimelineOptions = {}): StepResult[] {
  const { live, steps } = timeline;
  if (steps.length > LIMITS.timelineSteps)
    throw new PatchError('limit-exceeded', `A timeline has a limit of ${LIMITS.timelineSteps} steps.`);
  if (steps.length === 0) return [];
  const target = targetOf(timeline);
  const { type, name, namespace } = target;
  let stored: JsonObject | null = live === undefined || live === null ? null : holdLive(live, target);
  const start = latestTime(stored);
  const startVersion = stringAt(stored, ['metadata', 'resourceVersion']) ?? '0';
  let version = BigInt(/^\d{1,19}$/.test(startVersion) ? startVersion : 1);

  return steps.map((step, index) => {
    const result: StepResult = { code: 200, object: stored, before: stored };
    const decisions: Decision[] | undefined = options.trace ? (result.decisions = []) : undefined;
    const trace = decisions && ((decision: Decision) => void decisions.push(decision));
    const now = formatTime(start + (index + 1) * 1000);
    const uid = placeholderUid(index + 1);
    const nextVersion = String(version + 1n);
    const send = (request: Request) => {
      // Of the requests that kubectl sends to take over, only the applies of the user's own object explain the result.
      const isOwn = !result.request || result.patch !== undefined || result.request.body === request.body;
      const tolerated = options.tolerateOldFaults ? (result.faults = []) : undefined;
      const context: Context = {
        type,
        name,
        namespace,
        now,
        uid,
        nextVersion,
        warnings: [],
        trace: isOwn ? trace : undefined,
        tolerated,
        admit: options.admit,
      };
      if (isOwn) result.request = describeRequest(request);
      try {
        const response = handle(stored, request, context);
        result.code = response.code;
        stored = response.object;
        return response;
      } finally {
        if (context.warnings.length > 0) result.warnings = context.warnings;
      }
    };
    try {
      perform(
        options.naiveApply ? naively(step, type.origin === 'built-in') : step,
        { type, name, namespace, trace, get: () => stored, send },
        result,
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(result, { code: error.code, message: error.message, faults: undefined }, error.details);
    }
    if (stored && stored !== result.before) version++;
    result.object = stored;
    return result;
  });
}
