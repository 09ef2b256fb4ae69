import { groupOf } from '../../schema/kind-of.ts';
import { lastAppliedOf } from '../../server/managers/last-applied.ts';
import { jsonEqual, type Json, type JsonObject } from '../../value/json.ts';
import type { Connection } from '../connection.ts';
import { CLIENT_SIDE_MANAGER, clientSideApply } from '../kubectl/client-side-apply.ts';
import { readManifest } from '../kubectl/manifest.ts';
import { serverSideApply } from '../kubectl/server-side-apply.ts';
import type { ToolStep } from '../step.ts';
import { annotationOf, labelOf, listedIn, stamped } from '../tools/metadata.ts';
import { absorb, create, remove, replace } from '../tools/requests.ts';
import { compareWithLive, MANAGER } from './diffs.ts';
import { Ignored } from './ignore.ts';
import { flagOf, settingsOf, type Settings } from './settings.ts';
import { describeChecks } from './status.ts';

const TRACKING_ID = 'argocd.argoproj.io/tracking-id';
/** Before version 3, this label did the tracking. */
export const INSTANCE = 'app.kubernetes.io/instance';
const HELM_PHASES = new Map([
  ['pre-install', 'PreSync'],
  ['pre-upgrade', 'PreSync'],
  ['post-install', 'PostSync'],
  ['post-upgrade', 'PostSync'],
]);

export const applicationOf = (live: Json | undefined) => annotationOf(live, TRACKING_ID)?.split(':')[0];

/** The phases of a hook. Helm's hooks count where it has none of Argo CD's. */
export function phasesOf(manifest: Json | undefined): string[] {
  const own = listedIn(manifest, 'argocd.argoproj.io/hook');
  return own.length > 0
    ? own
    : listedIn(manifest, 'helm.sh/hook').map((event) => HELM_PHASES.get(event) ?? event);
}

function tracked(manifest: JsonObject, connection: Connection, settings: Settings): JsonObject {
  const { type, name, namespace } = connection;
  const live = connection.get();
  if (type.kind === 'CustomResourceDefinition') return manifest;
  const id = annotationOf(live, TRACKING_ID) ?? annotationOf(manifest, TRACKING_ID);
  const label = labelOf(lastAppliedOf(live), INSTANCE);
  if (!id && label && !labelOf(manifest, INSTANCE)) return stamped(manifest, 'labels', { [INSTANCE]: label });
  const place = `${groupOf(type.apiVersion)}/${type.kind}:${namespace || (settings.namespace ?? '')}/${name}`;
  // An application outside Argo CD's own namespace has that namespace in front of its name.
  const holds = id && (!settings.application || id.split(':')[0]?.split('_').at(-1) === settings.application);
  return stamped(manifest, 'annotations', {
    [TRACKING_ID]: holds ? id : `${settings.application ?? 'app'}:${place}`,
  });
}

function write(connection: Connection, manifest: JsonObject, settings: Settings): void {
  const live = connection.get();
  const isOn = (name: string) => flagOf(name, settings, manifest) === 'true';
  const strict = flagOf('Validate', settings, manifest) !== 'false';
  if (isOn('Replace')) {
    // Deleting either of these would take everything in it along, so they are always updated.
    const recreates =
      isOn('Force') && !['Namespace', 'CustomResourceDefinition'].includes(connection.type.kind);
    if (live && !recreates) return replace(connection, manifest, MANAGER, false);
    if (live)
      connection.remark({
        code: 'recreated',
        message: 'With `Replace=true` and `Force=true`, each sync deletes the object and creates it again.',
      });
    remove(connection);
    return create(connection, manifest, MANAGER, strict);
  }
  if (!isOn('ServerSideApply')) return clientSideApply(connection, manifest, { manager: MANAGER, strict });
  const migrates = flagOf('ClientSideApplyMigration', settings) !== 'false';
  const managers = migrates
    ? absorb(connection, MANAGER, ({ manager }) => manager === CLIENT_SIDE_MANAGER)
    : [];
  if (managers.length > 0)
    connection.remark({
      code: 'absorbed',
      managers,
      message:
        'Before it applies, Argo CD claims the fields of `kubectl apply`, and so removes those that Git does not have.',
    });
  serverSideApply(connection, manifest, { manager: MANAGER, force: true });
}

function runHook(connection: Connection, manifest: JsonObject, phases: string[], settings: Settings): void {
  if (!phases.some((phase) => ['PreSync', 'Sync', 'PostSync'].includes(phase)))
    return connection.remark({
      code: 'skipped',
      message: `This is a \`${phases.join(',')}\` hook, which a sync does not run.`,
    });
  const policies = [
    ...listedIn(manifest, 'argocd.argoproj.io/hook-delete-policy'),
    ...listedIn(manifest, 'helm.sh/hook-delete-policy'),
  ].map((policy) => policy.replaceAll('-', '').toLowerCase());
  connection.remark({
    code: 'hook',
    message: `This is a \`${[...new Set(phases)].join(',')}\` hook. It is written at each sync, and is never OutOfSync.`,
  });
  if (policies.length === 0 || policies.includes('beforehookcreation')) remove(connection);
  write(connection, manifest, settings);
  if (policies.includes('hooksucceeded')) remove(connection);
}

/** Compares one object with Git, and then syncs it. */
export function sync(connection: Connection, step: ToolStep<string>): void {
  const settings = settingsOf(step);
  connection.remark({
    code: 'follows-source',
    message: 'This follows the source of Argo CD 3.4, and was not run against it.',
  });
  if (settings.notUnderstood.length > 0)
    connection.remark({
      code: 'not-understood',
      message: `Left out of the settings as not understood: ${settings.notUnderstood.join('; ')}.`,
    });
  const manifest = tracked(readManifest(step.object, connection), connection, settings);
  const phases = phasesOf(manifest);
  if (phases.length > 0) return runHook(connection, manifest, phases, settings);

  const ignored = new Ignored(settings.rules, connection);
  const isOn = (name: string) => flagOf(name, settings, manifest) === 'true';
  const checks = compareWithLive(
    connection,
    manifest,
    ignored,
    isOn('ServerSideDiff') ? 'server' : isOn('ServerSideApply') ? 'structured' : 'legacy',
  );
  connection.showChecks(checks);
  connection.remark({
    code: 'sync-status',
    message: connection.get() ? describeChecks(checks) : 'It is OutOfSync, because it is missing.',
  });
  if (isOn('ApplyOutOfSyncOnly') && checks.some(({ inUse, status }) => inUse && status === 'Synced'))
    return connection.remark({
      code: 'skipped',
      message: 'It is Synced, so with `ApplyOutOfSyncOnly=true` nothing is sent.',
    });
  const live = connection.get();
  const sent = live && isOn('RespectIgnoreDifferences') ? ignored.respect(live, manifest) : manifest;
  if (!jsonEqual(sent, manifest))
    connection.remark({
      code: 'yielded',
      message:
        "With `RespectIgnoreDifferences=true`, a sync sends Live's value of each ignored field, whatever Git says.",
    });
  write(connection, sent, settings);
}
