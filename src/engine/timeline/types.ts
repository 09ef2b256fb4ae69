import type { Cluster } from '../cluster/cluster.ts';
import type { Write } from '../cluster/objects.ts';
import type { Step } from '../senders/step.ts';
import type { Remark, SyncCheck } from '../senders/connection.ts';
import type { handle } from '../server/handle.ts';
import type { RefusalDetails } from '../server/refusal.ts';
import type { PatchType, Request } from '../server/request.ts';
import type { Json, JsonObject } from '../value/json.ts';
import type { Decision, Unchecked } from '../value/trace.ts';

/** A write whose result is known, as from a watch or an audit log. */
export interface ObservedStep {
  action: 'observed';
  manager: string;
  /** What was stored afterwards, or `null` if nothing was. Absent, it is what the request stores in the model. */
  object?: Json;
  /** What the writer sent, if that is known. */
  request?: Step;
  code?: number;
  message?: string;
}

export type TimelineStep = Step | ObservedStep;

export interface Timeline<S = TimelineStep> {
  /** The state that the first step meets, but for the timeline's own object. */
  cluster: Cluster;
  live?: Json;
  /** Names the object where there is no `live`, and no step sends it whole. */
  subject?: Json;
  steps: readonly S[];
}

export interface TimelineOptions {
  /** Fills each result's `decisions`. */
  trace?: boolean;
  /** Lets a write pass with the validation faults that the object had before it, as a fragment has. */
  tolerateOldFaults?: boolean;
  /** Not what a cluster does: sends each apply as a strategic patch, as a naive fake client would. */
  naiveApply?: boolean;
  /** A mutating webhook. It gets the object as the server has it by then, and returns a JSON Patch. */
  admit?: (object: JsonObject) => Json;
  /** Takes the server's place. */
  serve?: typeof handle;
  /** A run under the same options, whose results are kept up to the first step that differs. */
  earlier?: { timeline: Timeline; results: readonly StepResult[] };
}

export interface SentRequest {
  method: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  contentType: string;
  patchType?: PatchType;
  body: Json;
}

/** One request and its answer. */
export interface Exchange {
  request: SentRequest;
  /** What goes in its path and query. */
  options: Omit<Request, 'verb' | 'body'>;
  /** The sender's own housekeeping, not the user's change. */
  aside: boolean;
  code: number;
  warnings?: string[];
  refusal?: RefusalDetails & { code: number; message: string };
}

/** `gave-up` is a sender that stops by itself, with nothing to show from the server. */
export type Outcome = 'created' | 'changed' | 'unchanged' | 'deleted' | 'refused' | 'gave-up';

export const isRefused = ({ outcome }: StepResult): boolean => outcome === 'refused' || outcome === 'gave-up';

export interface StepResult extends RefusalDetails {
  outcome: Outcome;
  /** The HTTP status, or 0 if kubectl gives up before sending. */
  code: number;
  /** What is stored afterwards. */
  object: JsonObject | null;
  /** The server's wording, less its dumps of Go values. */
  message?: string;
  warnings?: string[];
  /** What client-side kubectl apply sent; `{}` if nothing. */
  patch?: Json;
  /** Empty when the verdict is whole, for the surroundings that were given. */
  unchecked: Unchecked[];
  /** Every request of the step, in order. */
  exchanges: Exchange[];
  /** What a tool decided for itself. */
  remarks?: Remark[];
  /** How a tool compared Live with its manifest before it wrote. */
  checks?: SyncCheck[];

  /** What was stored before: for the first step, `live` as the server would hold it. */
  before: JsonObject | null;
  /** What admission stored beside the object, such as a quota's use. */
  alsoStored?: Write[];
  /** The last request that carried the user's change. */
  request?: SentRequest;
  decisions?: Decision[];
}
