import { jsonEqual, type JsonObject } from '../../value/json.ts';
import type { Connection } from '../connection.ts';
import type { ToolStep } from '../step.ts';
import { readFirst } from '../tools/decided.ts';
import { compareWithLive } from './diffs.ts';
import { whyExcluded } from './exclusions.ts';
import { isHook, runHook } from './hooks.ts';
import { Ignored } from './ignore.ts';
import { isMarked, isSet, settingsOf, type Settings } from './settings.ts';
import { describeChecks } from './status.ts';
import { tracked } from './tracking.ts';
import { write } from './write.ts';

function noteLeftOut(connection: Connection, { notUnderstood }: Settings): void {
  if (notUnderstood.length > 0)
    connection.remark({
      code: 'not-understood',
      message: `Left out of the settings as not understood: ${notUnderstood.join('; ')}.`,
    });
}

/** An object's `ServerSideApply=false` changes the sync, but not the diff. */
function diffInUse(manifest: JsonObject, settings: Settings) {
  if (isSet('ServerSideDiff=true', settings) && !isSet('ServerSideDiff=false', settings)) return 'server';
  return isSet('ServerSideApply=true', settings) || isMarked('ServerSideApply=true', manifest)
    ? 'structured'
    : 'legacy';
}

function compareAndWrite(connection: Connection, manifest: JsonObject, settings: Settings): void {
  const live = connection.get();
  const ignored = new Ignored(settings.rules, connection);
  const checks = compareWithLive(connection, manifest, ignored, diffInUse(manifest, settings));
  connection.showChecks(checks);
  connection.remark({
    code: 'sync-status',
    message: live ? describeChecks(checks) : 'It is OutOfSync, because it is missing.',
  });
  if (
    isSet('ApplyOutOfSyncOnly=true', settings) &&
    checks.some(({ inUse, status }) => inUse && status === 'Synced')
  )
    return connection.remark({
      code: 'skipped',
      message: 'It is Synced, so with `ApplyOutOfSyncOnly=true` nothing is sent.',
    });
  const sent =
    live && isSet('RespectIgnoreDifferences=true', settings) ? ignored.respect(live, manifest) : manifest;
  if (!jsonEqual(sent, manifest))
    connection.remark({
      code: 'yielded',
      message:
        "With `RespectIgnoreDifferences=true`, a sync sends Live's value of each ignored field, whatever Git says.",
    });
  write(connection, sent, settings);
}

/** Compares one object with Git, and then syncs it. */
export function sync(connection: Connection, step: ToolStep): void {
  const settings = settingsOf(step);
  noteLeftOut(connection, settings);
  const exclusion = whyExcluded(connection.type);
  if (exclusion) return connection.remark({ code: 'skipped', message: exclusion, isMissed: true });
  const written = readFirst(connection, step.object, step.decided);
  if (!written) return;
  const manifest = tracked(written, connection, settings, step.decided?.tracksByLabel);
  if (isHook(manifest)) runHook(connection, manifest, () => write(connection, manifest, settings));
  else compareAndWrite(connection, manifest, settings);
}
