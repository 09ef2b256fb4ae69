import type { Cluster } from '../cluster/cluster.ts';
import { writeOf } from '../cluster/objects.ts';
import { senderIdOf } from '../senders/about.ts';
import type { Connection } from '../senders/connection.ts';
import { senderOf } from '../senders/all.ts';
import type { Step } from '../senders/step.ts';
import { handle } from '../server/handle.ts';
import { Refusal } from '../server/refusal.ts';
import { CONTENT_TYPES, idOf, type Context, type Request, type Target } from '../server/request.ts';
import type { Json, JsonObject } from '../value/json.ts';
import type { Decision, Unchecked } from '../value/trace.ts';
import type { Exchange, Outcome, SentRequest, StepResult, TimelineOptions } from './types.ts';

const METHODS = { create: 'POST', update: 'PUT', delete: 'DELETE' } as const;

export function describeRequest({ verb, body }: Pick<Request, 'verb' | 'body'>): SentRequest {
  return verb === 'create' || verb === 'update' || verb === 'delete'
    ? { method: METHODS[verb], contentType: 'application/json', body }
    : { method: 'PATCH', contentType: CONTENT_TYPES[verb], patchType: verb, body };
}

export function outcomeOf(before: JsonObject | null, after: JsonObject | null): Outcome {
  if (before === after) return 'unchanged';
  return before === null ? 'created' : after === null ? 'deleted' : 'changed';
}

export const noRequest = (before: JsonObject | null): StepResult => ({
  code: 200,
  outcome: 'unchanged',
  object: before,
  before,
  exchanges: [],
  unchecked: [],
});

/** Where and when a step happens. */
export interface Stage extends Pick<Context, 'now' | 'uid' | 'nextVersion'> {
  cluster: Cluster;
  target: Target;
  stored: JsonObject | null;
  previous(): Json | undefined;
}

/** Lets a step's sender make its requests, and reports the end as the sender sees it. */
export function playStep(step: Step, stage: Stage, options: TimelineOptions): StepResult {
  const { target, stored: before, now, uid, nextVersion } = stage;
  const { type, name, namespace } = target;
  const { serve = handle, admit } = options;
  let cluster = stage.cluster.with(writeOf(idOf(target), before));
  const result = noRequest(before);
  const decisions: Decision[] = [];
  const trace = options.trace ? (decision: Decision) => void decisions.push(decision) : undefined;
  if (trace) result.decisions = decisions;

  const contextFor = (aside: boolean): Context => ({
    cluster,
    type,
    name,
    namespace,
    now,
    uid,
    nextVersion,
    admit,
    warnings: [],
    unchecked: [],
    alsoStored: [],
    trace: aside ? undefined : trace,
    tolerated: options.tolerateOldFaults ? [] : undefined,
  });

  function exchange(request: Request, aside: boolean) {
    const context = contextFor(aside);
    const { verb, body, ...rest } = request;
    const record: Exchange = { request: describeRequest({ verb, body }), options: rest, aside, code: 0 };
    result.exchanges.push(record);
    if (!aside) result.request = record.request;
    try {
      const response = serve(cluster, request, context);
      ({ cluster } = response);
      record.code = result.code = response.code;
      if (!request.dryRun) result.object = response.object;
      if (!request.dryRun && context.alsoStored.length > 0)
        result.alsoStored = [...(result.alsoStored ?? []), ...context.alsoStored];
      if (context.tolerated) result.faults = context.tolerated;
      return response;
    } catch (error) {
      if (error instanceof Refusal)
        record.refusal = { code: error.code, message: error.message, ...error.details };
      record.code = record.refusal?.code ?? 0;
      throw error;
    } finally {
      if (context.warnings.length > 0) result.warnings = record.warnings = context.warnings;
      // A repeated request finds its own change stored, and so has less to leave unchecked than the first.
      if (!aside && result.unchecked.length === 0) result.unchecked = context.unchecked;
    }
  }

  const unknown: Unchecked[] = [];
  const connection: Connection = {
    type,
    name,
    namespace,
    trace,
    get: () => result.object,
    previous: () => stage.previous(),
    send: (request) => exchange(request, false),
    sendAside: (request) => exchange(request, true),
    showPatch(request) {
      result.patch = request.body;
      result.request = describeRequest(request);
    },
    foresee: (request) => serve(cluster, request, contextFor(true)).object,
    remark(remark) {
      result.remarks = [...(result.remarks ?? []), remark];
    },
    showChecks(checks) {
      result.checks = checks;
    },
    leaveUnchecked: (gap) => void unknown.push(gap),
    warn(warning) {
      result.warnings = [...(result.warnings ?? []), warning];
    },
  };
  try {
    senderOf(senderIdOf(step)).send(connection, step);
    result.outcome = outcomeOf(before, result.object);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    Object.assign(result, { code: error.code, message: error.message, faults: undefined }, error.details);
    result.outcome = error.code === 0 ? 'gave-up' : 'refused';
  }
  if (unknown.length > 0) result.unchecked = [...unknown, ...result.unchecked];
  return result;
}
