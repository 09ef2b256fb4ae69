import type { Target } from '../server/request.ts';
import { withMetadata, withoutEmptyAnnotations, withoutServersOwn } from '../server/managers/entries.ts';
import { LAST_APPLIED_PATH, lastAppliedOf } from '../server/managers/last-applied.ts';
import { holdLive } from '../server/hold.ts';
import { jsonEqual, type JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { stringAt, withValueAt } from '../value/path.ts';

export const VERSION = ['metadata', 'resourceVersion'];

export const shiftVersion = (version: string, by: bigint): string =>
  /^\d{1,18}$/.test(version) ? String(BigInt(version) + by) : '1';

/** An object less what the server and kubectl keep up to date by themselves. */
export function essence(object: JsonObject): JsonObject {
  const bare = lastAppliedOf(object) ? withValueAt(object, LAST_APPLIED_PATH, undefined) : object;
  return withoutServersOwn(withoutEmptyAnnotations(bare));
}

/**
 * Live with the identity that it leaves out, and the `resourceVersion` at which Original was read.
 * Where only one of them has a version, the two are the same exactly if nobody wrote in between.
 */
export function reconcileVersions(live: JsonObject, read: JsonObject | undefined, target: Target) {
  const [pasted, ofRead] = [stringAt(live, VERSION), stringAt(read, VERSION)];
  const moved = () => {
    const held = read && attempt(() => essence(holdLive(read, target)));
    return (
      held !== undefined && (held instanceof PatchError || !jsonEqual(held, essence(holdLive(live, target))))
    );
  };
  const gap = (pasted && ofRead) || read === live || !moved() ? 0n : 1n;
  const current = pasted ?? shiftVersion(ofRead ?? '1', gap);
  const inherited = (name: string) =>
    stringAt(live, ['metadata', name]) ?? stringAt(read, ['metadata', name]);
  return {
    live: withMetadata(live, {
      resourceVersion: current,
      uid: inherited('uid'),
      creationTimestamp: inherited('creationTimestamp'),
    }),
    readVersion: ofRead ?? (gap ? shiftVersion(current, -gap) : current),
  };
}
