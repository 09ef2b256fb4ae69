import type { Request, Response, Target } from '../server/request.ts';
import type { JsonObject } from '../value/json.ts';
import type { Trace } from '../value/trace.ts';

/** A client's way to the one object of a timeline. */
export interface Connection extends Target {
  trace?: Trace;
  get(): JsonObject | null;
  /** Throws a `Refusal` where the server says no. */
  send(request: Request): Response;
}
