import type { Cluster } from '../cluster/cluster.ts';
import type { Step } from '../senders/step.ts';
import type { Remark, SyncCheck } from '../senders/tools/tool.ts';
import type { RefusalDetails } from '../server/refusal.ts';
import type { Context, PatchType, Request, Response } from '../server/request.ts';
import type { Fault } from '../validation/faults.ts';
import type { Address } from '../value/address.ts';
import type { Json, JsonObject } from '../value/json.ts';
import type { Conflict, PatchErrorCode } from '../value/patch-error.ts';
import type { Decision } from '../value/trace.ts';
import type { Unchecked } from '../value/unchecked.ts';

export interface Timeline {
  cluster: Cluster;
  live?: Json;
  steps: readonly Step[];
}

/** Answers one request, or throws a `Refusal`. */
export type Serve = (stored: JsonObject | null, request: Request, context: Context) => Response;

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
  serve?: Serve;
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
  /** The sender's own housekeeping, not the user's change. */
  aside: boolean;
  code: number;
  warnings?: string[];
  refusal?: RefusalDetails & { code: number; message: string };
}

/** `gave-up` is a sender that stops by itself, with nothing to show from the server. */
export type Outcome = 'created' | 'changed' | 'unchanged' | 'deleted' | 'refused' | 'gave-up';

export const isRefused = ({ outcome }: StepResult): boolean => outcome === 'refused' || outcome === 'gave-up';

export interface StepResult {
  outcome: Outcome;
  /** The HTTP status, or 0 if kubectl gives up before sending. */
  code: number;
  /** What is stored afterwards. */
  object: JsonObject | null;
  /** The server's wording, less its dumps of Go values. */
  message?: string;
  warnings?: string[];
  conflicts?: Conflict[];
  /** Field paths that failed validation, as the server writes them. */
  invalid?: string[];
  /** What client-side kubectl apply sent; `{}` if nothing. */
  patch?: Json;
  /** Empty when the verdict is whole, admission aside. */
  unchecked: Unchecked[];
  /** Every request of the step, in order. */
  exchanges: Exchange[];
  /** What a tool decided for itself. */
  remarks?: Remark[];
  /** How a tool compared Live with its manifest before it wrote. */
  checks?: SyncCheck[];

  /** What was stored before: for the first step, `live` as the server would hold it. */
  before: JsonObject | null;
  /** The last request that carried the user's change. */
  request?: SentRequest;
  /** What the server's message leaves out: the failed operation, the list without its key, the immutable field. */
  cause?: { code?: PatchErrorCode; message: string; address?: Address };
  /** The object that validation refused. */
  refused?: JsonObject;
  /** Every validation fault, or under `tolerateOldFaults` those that were let pass. */
  faults?: Fault[];
  decisions?: Decision[];
}
