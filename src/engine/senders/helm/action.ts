import { MANAGED_FIELDS } from '../../server/managers/entries.ts';
import { Refusal } from '../../server/refusal.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { listAt, stringAt } from '../../value/path.ts';
import type { SendOptions } from '../step.ts';
import { eventsOf, isHook } from './hooks.ts';
import { isStamped } from './stamp.ts';
import type { Connection } from '../connection.ts';
import type { Decided } from '../tools/decided.ts';
import type { Member } from '../tools/tool.ts';

/** The flags of one install or upgrade. */
export interface Flags extends SendOptions {
  /** What becomes of the chart's `crds/`. Server-side, `create` is an apply, and so updates too. */
  crds: 'skip' | 'create' | 'replace';
}

/** A program that runs Helm's install and upgrade: Helm itself, or Flux's helm-controller. */
export interface Client {
  source?: string;
  version: 3 | 4;
  manager: string;
  flagsOf(options: SendOptions, isInstall: boolean): Flags;
  /** It forces conflicts whenever it is server-side, and replaces only when it is not. */
  fitsFlagsToMethod?: boolean;
  /** What it does to a manifest before Helm's own stamp. */
  postRender?(manifest: JsonObject, options: SendOptions, live: Json, isCrdFile: boolean): JsonObject;
  introduce?(connection: Connection, options: SendOptions): void;
  decider?(members: readonly Member[], options: SendOptions): (member: Member) => Decided;
}

/** One install or upgrade, with its method settled. */
export interface Action extends Flags {
  version: 3 | 4;
  manager: string;
  isInstall: boolean;
  serverSide: boolean;
}

/** The move to server-side apply leaves no such entry, so one shows that the last upgrade was client-side. */
export const wasPatched = (live: Json | undefined, manager: string): boolean =>
  listAt(live, MANAGED_FIELDS).some(
    (entry) => stringAt(entry, ['manager']) === manager && stringAt(entry, ['operation']) === 'Update',
  );

/** Whether an object shows that the release exists. Hooks have no stamp, but only a release leaves one behind. */
export const showsRelease = (live: Json | undefined, manifest: Json | undefined, release?: string): boolean =>
  isStamped(live, release) ||
  (Boolean(live) && isHook(manifest) && eventsOf(manifest).some((event) => event.endsWith('-upgrade')));

/** An install is server-side unless told otherwise, and an upgrade repeats the method that Live shows. */
export function actionOf(client: Client, options: SendOptions, isInstall: boolean, live?: Json): Action {
  const { version, manager } = client;
  const flags = client.flagsOf(options, isInstall);
  const serverSide = version === 4 && (flags.serverSide ?? (isInstall || !wasPatched(live, manager)));
  const fitted = client.fitsFlagsToMethod && { force: serverSide, replace: flags.replace && !serverSide };
  return {
    ...flags,
    force: version === 4 && flags.force,
    ...fitted,
    version,
    manager,
    isInstall,
    serverSide,
  };
}

export const failureOf = ({ isInstall }: Action, message: string): string =>
  `${isInstall ? 'INSTALLATION' : 'UPGRADE'} FAILED: ${message}`;

export const fails = (action: Action, message: string, cause: Refusal['details']['cause']) =>
  new Refusal(0, failureOf(action, message), { cause });
