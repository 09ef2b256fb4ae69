import type { ServedType } from '../kinds/model.ts';
import type { PatchType, Target } from '../server/request.ts';
import type { Json, JsonObject } from '../value/json.ts';
import type { Part } from '../value/part.ts';
import type { Trace } from '../value/trace.ts';
import type { Connection } from './connection.ts';
import type { ClientStep, SendOptions } from './step.ts';
import type { Tool } from './tools/tool.ts';

/** What the screen and the command know of a sender. Plain data. */
export interface About {
  label: string;
  caption: string;
  /** Where it is offered: beside the strategies, under More, as a step of a timeline only, or under More but never as a step. */
  shelf: 'strategies' | 'more' | 'timeline' | 'overlays';
  options: readonly (keyof SendOptions)[];
  /** What the tool itself calls its options. */
  optionLabels?: Partial<Record<keyof SendOptions, string>>;
  /** The tool's own command that prints a pane's text. */
  paneHints?: { original: string; modified: string };
  /** The field manager, unless the options name one. */
  manager: string;
  /** The same where an API client takes kubectl's place. */
  clientManager?: string;
  /** What the user hands it in a step. */
  takes: 'object' | 'patch' | 'nothing';
  /** It states the whole of what is wanted, not a change. */
  declarative: boolean;
  /** It works on any JSON, with no kind and no server. */
  schemaless?: boolean;
  /** It reads Original from the object's last-applied annotation. */
  readsAnnotation?: boolean;
  /** It can send a CRD and its resources in one run. */
  waitsForCrds?: boolean;
  /** It compares by rules of its own, and shows an object as Synced or not. */
  showsSync?: boolean;
  /** It patches manifests, with no server. Only `planRelease` runs it. */
  overlay?: boolean;
}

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
}

export interface Sender<S> {
  about: About;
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
