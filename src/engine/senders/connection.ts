import type { Request, Response, Target } from '../server/request.ts';
import type { Json, JsonObject } from '../value/json.ts';
import type { Trace } from '../value/trace.ts';
import type { Remark, SyncCheck } from './tools/tool.ts';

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
  /** A warning of the sender's own. */
  warn(warning: string): void;
}
