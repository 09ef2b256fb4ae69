import type { Unserved } from '../../schema/model.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import type { Connection, Remark } from '../connection.ts';
import type { SendOptions, ToolStep } from '../step.ts';
import type { Decided } from './decided.ts';
import { appendAt } from '../../value/collections.ts';

/** One object of a release. With no `modified`, it is leaving. */
export interface Member {
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
  original?: JsonObject;
  modified?: JsonObject;
  live?: JsonObject;
  /** The member that is the same object, where Modified has it twice. That one has the Original and the Live. */
  repeats?: Member;
  /** The file of its chart that each document came from, as Helm names it. */
  chartFiles?: { original?: string; modified?: string };
  /** Why the cluster, as it is at the start, does not serve the version that a document names. */
  unserved?: { original?: Unserved; modified?: Unserved };
}

/** What a tool can tell of a release beyond its members. */
export interface Situation {
  /** False if there is no word of what was deployed before, not even that nothing was. */
  isOriginalKnown: boolean;
  isLiveKnown: boolean;
  /** The user named the namespace, rather than Live suggesting it. */
  isNamespaceGiven: boolean;
  /** It is known not to exist at the start. */
  lacksNamespace(name: string): boolean;
}

/** A sender's way to the cluster, for a whole release. Each request meets what those before it stored. */
export interface Runner {
  /** Sends an object, or deletes one that is leaving and not kept. Every member passes through here once, in order. */
  send(member: Member): { isRefused: boolean; existed: boolean };
  /** Tries the same with nothing stored. A refusal stands, if `counts` holds of what the sender remarked. */
  check(member: Member, counts?: (remarks: readonly Remark[]) => boolean): Tried;
  /** The sender's own refusal, with no request. */
  refuse(member: Member, finding: { code: string; title: string; message: string }): void;
  /** If anything was refused so far, what follows is not reached. */
  stopIfRefused(): void;
  /** What follows is not reached, though nothing was refused. */
  stop(reason: string): void;
  /** A hook that goes once it has succeeded is there for the other hooks until this, or else until the end. */
  deleteFinishedHooks(): void;
  /** Makes a hook anew for a later event, as it was sent for the first. */
  repeatHook(member: Member): void;
  /** Makes a namespace that is known not to exist. */
  ensureNamespace(name: string, labels?: Record<string, string>): void;
}

export interface Tried {
  isRefused: boolean;
  remarks: readonly Remark[];
}

export interface MemberOutcome {
  member: Member;
  status?: string;
  before: Json;
  after: Json;
}

/** How a sender goes through a whole release, under one set of options. */
export interface Rollout {
  /** The options with what the tool decides once for all objects. */
  options: SendOptions;
  /** What it decides about one object from the others. Only this and `options` tell the cache of them. */
  decide?(member: Member): Decided;
  run(runner: Runner): void;
  /** Why a live object that Modified lacks is not deleted; nothing if it is. */
  whyKept(member: Member & { live: JsonObject }): string | undefined;
  /** The tool's word for such an object. */
  statusOfLeaving?(member: Member & { live: JsonObject }): string | undefined;
  /** Its word on the release as a whole, before and after. */
  describe?(outcomes: readonly MemberOutcome[]): string | undefined;
}

/** The heavy half of a tool's sender. */
export interface Tool {
  /** Whose source it follows, where it was never run against the program. */
  source?: string;
  send(connection: Connection, step: ToolStep): void;
  /** Where objects go that name no namespace, if its settings say. */
  namespaceIn?(options: SendOptions): string | undefined;
  /** The release's own namespace, if all the objects that bear its mark agree. */
  namespaceShownBy?(live: readonly Json[]): string | undefined;
  /** The field managers whose updates it treats unlike anyone else's, so that it matters whether they wrote a field. */
  heededManagers?(options: SendOptions): string[];
  rollout(options: SendOptions, members: readonly Member[], situation: Situation): Rollout;
}

export const compareStages = (a: readonly number[], b: readonly number[]): number =>
  a.map((part, at) => part - (b[at] ?? 0)).find(Boolean) ?? 0;

/** The members by stage, which are compared number by number, and in order within each. */
export function inStages(
  members: readonly Member[],
  stageOf: (member: Member) => number[],
  compare: (a: Member, b: Member) => number,
): Member[][] {
  const sorted = members
    .map((member) => ({ member, stage: stageOf(member) }))
    .sort((a, b) => compareStages(a.stage, b.stage) || compare(a.member, b.member));
  const stages = new Map<string, Member[]>();
  for (const { member, stage } of sorted) appendAt(stages, String(stage), member);
  return [...stages.values()];
}
