import type { ServedType } from '../kinds/model.ts';
import type { PatchType, Target } from '../server/request.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import type { Part } from '../value/part.ts';
import type { Trace } from '../value/trace.ts';
import type { Connection } from './connection.ts';
import type { ClientStep, SendOptions } from './step.ts';
import type { Tool } from './tools/tool.ts';
import { withValueAt } from '../value/path.ts';

export interface Documents<T extends Json = Json> {
  original?: T;
  modified?: T;
  live?: T;
}

/** What someone wants, and the options to send it with. */
export interface Change extends SendOptions {
  manager: string;
  original?: JsonObject;
  modified: JsonObject;
  /** A patch of the user's own, to send as it is. */
  patch?: Json;
  /** Stands in for the sender's own record of what it sent last. */
  lastApplied?: JsonObject;
  /** Guards the write. */
  version?: string;
  /** The stored object's, for a sender that looks it up. */
  currentVersion?: string;
}

export interface Sender<S> {
  /** For a tool that deploys whole releases. */
  tool?: Part<Tool>;
  /** The form in which it changes an object that exists; none if it does not patch. */
  patchType(type: ServedType | undefined, options: SendOptions): PatchType | undefined;
  /** The patch that it works out on the client, if it does. */
  diff?(documents: Required<Documents>, type: ServedType | undefined, trace?: Trace): Json;
  stepFor(change: Change, target: Target, trace?: Trace): S | ClientStep;
  /** Makes the step's requests. */
  send(connection: Connection, step: S): void;
}

/** An object or patch that the server takes only while the stored object is at `version`. */
export function withLock(body: Json, version: string | undefined): Json {
  if (version === undefined) return body;
  if (Array.isArray(body))
    return [{ op: 'test', path: '/metadata/resourceVersion', value: version }, ...body];
  return isObject(body) ? withValueAt(body, ['metadata', 'resourceVersion'], version) : body;
}
