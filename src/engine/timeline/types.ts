import type { PatchType, Subresource } from '../server/request.ts';
import type { Fault } from '../validation/faults.ts';
import type { Address } from '../value/address.ts';
import type { Json, JsonObject } from '../value/json.ts';
import type { Conflict, PatchErrorCode } from '../value/patch-error.ts';
import type { Decision } from '../value/trace.ts';

export type Step =
  | { action: 'create'; manager: string; object: Json }
  | { action: 'update'; manager: string; object: Json; subresource?: Subresource }
  | { action: Exclude<PatchType, 'apply'>; manager: string; patch: Json; subresource?: Subresource }
  | { action: 'apply'; manager: string; object: Json; force?: boolean; subresource?: Subresource }
  | {
      action: 'kubectl-apply';
      object: Json;
      serverSide?: boolean;
      force?: boolean;
      manager?: string;
      /** Diffs against this instead of the last-applied annotation, which kubectl itself cannot do. */
      lastApplied?: Json;
      subresource?: Subresource;
    }
  | { action: 'delete'; propagation?: 'Background' | 'Foreground' | 'Orphan' };

export interface Timeline {
  crds?: readonly Json[];
  live?: Json;
  steps: readonly Step[];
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
}

/** The last request that a step sent. */
export interface SentRequest {
  method: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  contentType: string;
  patchType?: PatchType;
  body: Json;
}

export interface StepResult {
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

  /** What was stored before: for the first step, `live` as the server would hold it. */
  before: JsonObject | null;
  request?: SentRequest;
  /** What the server's message leaves out: the failed operation, the list without its key, the immutable field. */
  cause?: { code?: PatchErrorCode; message: string; address?: Address };
  /** The object that validation refused. */
  refused?: JsonObject;
  /** Every validation fault, or under `tolerateOldFaults` those that were let pass. */
  faults?: Fault[];
  decisions?: Decision[];
}
