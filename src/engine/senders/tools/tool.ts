import type { Address } from '../../value/address.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import type { Connection } from '../connection.ts';
import type { SendOptions, ToolStep } from '../step.ts';

/** Something that a tool decided for itself, and that its requests do not show. */
export interface Remark {
  code:
    | 'follows-source'
    | 'not-understood'
    | 'skipped'
    | 'hook'
    | 'adopted'
    | 'not-owned'
    | 'method-assumed'
    | 'live-not-read'
    | 'absorbed'
    | 'yielded'
    | 'sync-status'
    | 'recreated';
  message: string;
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

/** One object of a release. With no `modified`, it is leaving. */
export interface Member {
  kind: string;
  name: string;
  original?: JsonObject;
  modified?: JsonObject;
  live?: JsonObject;
}

/** What a refusal keeps from being sent. Each holds back the later stages too. */
export type Reach = 'everything' | 'own-stage' | 'rest-of-stage' | 'later-stages';

/** How a tool goes through a whole release, under one set of options. */
export interface Rollout {
  /** The options with what the tool decides once for all objects. */
  options: SendOptions;
  /** Stages run in this order, compared number by number. */
  stageOf(member: Member): number[];
  /** The order within a stage. */
  compare(a: Member, b: Member): number;
  reachOf(member: Member & { isUnserved?: boolean }, remarks: readonly Remark[]): Reach;
  /** Why a live object that Modified lacks is not deleted; nothing if it is. */
  whyKept(member: Member & { live: JsonObject }): string | undefined;
}

/** The heavy half of a tool's sender. */
export interface Tool {
  send(connection: Connection, step: ToolStep<string>): void;
  /** Where objects go that name no namespace, if its settings say. */
  namespaceIn?(options: SendOptions): string | undefined;
  /** The release's own namespace, if all the objects that bear its mark agree. */
  namespaceShownBy?(live: readonly Json[]): string | undefined;
  rollout(options: SendOptions, members: readonly Member[]): Rollout;
}
