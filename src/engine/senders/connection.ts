import type { Request, Response, Target } from '../server/request.ts';
import type { Json, JsonObject } from '../value/json.ts';
import type { Trace, Unchecked } from '../value/trace.ts';
import type { Address } from '../value/path.ts';

/** A sender's way to the one object of a timeline. */
export interface Connection extends Target {
  trace?: Trace;
  get(): JsonObject | null;
  /** The object that this writer last had accepted, for a sender that keeps a record of its own. */
  previous(): Json | undefined;
  /** Throws a `Refusal` where the server says no. A sender that catches it goes on as if it had not asked. */
  send(request: Request): Response;
  /** The same for the sender's own housekeeping, which explains nothing about the user's change. */
  sendAside(request: Request): Response;
  /** Shows the patch that a sender worked out by itself, which it need not go on to send. */
  showPatch(request: Request): void;
  /** What a request would store, with no effect and no record. Throws as `send` does. */
  foresee(request: Request): JsonObject | null;
  remark(remark: Remark): void;
  /** Shows how the sender itself compared Live with its manifest. */
  showChecks(checks: SyncCheck[]): void;
  /** Something that the sender knows and the documents do not tell. */
  leaveUnchecked(gap: Unchecked): void;
  /** A warning of the sender's own. */
  warn(warning: string): void;
}

/** Something that a tool decided for itself, and that its requests do not show. */
export interface Remark {
  code:
    | 'follows-source'
    | 'not-understood'
    | 'unreadable'
    | 'skipped'
    | 'hook'
    | 'adopted'
    | 'not-owned'
    | 'method-assumed'
    | 'revision-assumed'
    | 'live-not-read'
    | 'absorbed'
    | 'yielded'
    | 'sync-status'
    | 'recreated';
  message: string;
  /** What is skipped is not what the cluster holds, and the user did not ask for the skipping. */
  isMissed?: boolean;
  /** The field managers whose fields it took. */
  managers?: string[];
}

/** A field in which Live is not what a tool expects. */
export interface Difference {
  address: Address;
  live?: Json;
  wanted?: Json;
  /** Both lists have the same items. */
  reordered?: boolean;
}

/** One of the ways in which a tool tells whether Live is in step with its manifest. */
export interface SyncCheck {
  /** Such as `legacy diff`. */
  name: string;
  /** The setting that selects it. */
  setting?: string;
  inUse: boolean;
  /** The tool's own word, such as `OutOfSync`. */
  status: string;
  differences: Difference[];
  /** Why it has no answer. */
  failure?: string;
}
