import { isFromCluster, MANIFEST_IN_LIVE } from '../../server/from-cluster.ts';
import { withMetadata } from '../../server/managers/entries.ts';
import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import type { Connection } from '../connection.ts';
import type { ToolStep } from '../step.ts';
import { readFirst, type Decided } from '../tools/decided.ts';
import { annotationOf } from '../tools/metadata.ts';
import { remove } from '../tools/requests.ts';
import { actionOf, fails, showsRelease, type Action, type Client } from './action.ts';
import { createOrApply, installCrd, leaveCrd, requireCompatible, update } from './write.ts';
import { dueEventsOf, eventsOf, isHook, runHook, whyNotRun } from './hooks.ts';
import { ownershipFaults, releaseOf, withStamp, type Release } from './stamp.ts';

export const hasKeepPolicy = (live: Json | undefined): boolean =>
  annotationOf(live, 'helm.sh/resource-policy') === 'keep';

function noteAssumptions(
  connection: Connection,
  step: ToolStep,
  action: Action,
  isMethodGiven: boolean,
): void {
  if (step.lastApplied)
    connection.remark({
      code: 'revision-assumed',
      message:
        'Original must be the last revision that `helm history` lists as `deployed`. After a failed upgrade, `helm get manifest` prints the failed one unless you give it `--revision`.',
    });
  if (action.isInstall)
    connection.remark({
      code: 'revision-assumed',
      message: 'Neither Original nor Live shows a release, so this is a first install.',
    });
  else if (action.version === 4 && !isMethodGiven && connection.get())
    connection.remark({
      code: 'method-assumed',
      message: `Helm 4 repeats the release's last method, which is taken to be ${action.serverSide ? 'server' : 'client'}-side. Live's field managers decide that, where it has any.`,
    });
}

/** The second of two documents for one object, which the first has just created. */
function sendAgain(connection: Connection, modified: JsonObject, live: JsonObject, action: Action): void {
  if (action.isInstall) return createOrApply(connection, modified, action);
  if (action.version === 4) return update(connection, live, modified, action);
  throw fails(action, `no ${connection.type.kind} with the name "${connection.name}" found`, {
    message: 'Modified has this new object twice. Rename one, or take it out.',
    address: ['metadata', 'name'],
  });
}

function sendTemplate(
  connection: Connection,
  manifest: JsonObject,
  deployed: JsonObject | undefined,
  action: Action,
): void {
  const live = connection.get();
  const { repeat } = action.decided ?? {};
  const release = releaseOf(action, live, connection.namespace);
  const modified = withStamp(manifest, release);
  if (live && !deployed && !repeat) adopt(connection, live, release, action);
  // An install that adopts nothing never looks at the flags for updates.
  if (live || !action.isInstall) requireCompatible(action);
  if (!live) return createOrApply(connection, modified, action);
  if (repeat && !repeat.existed) return sendAgain(connection, modified, live, action);
  const original = deployed
    ? withMetadata(deployed, { namespace: connection.namespace || undefined })
    : modified;
  update(connection, original, modified, action);
}

/** A template that becomes a hook, or moves to `crds/`, has left the release, and is deleted like any that has. */
function leaveRelease(connection: Connection): void {
  if (!connection.get() || hasKeepPolicy(connection.get())) return;
  connection.remark({
    code: 'recreated',
    message:
      'It was a template, and hooks and `crds/` are no part of a release. So Helm deletes it, as it does whatever has left the chart.',
  });
  remove(connection);
}

function sendOutsider(
  connection: Connection,
  manifest: JsonObject,
  wasTemplate: boolean,
  action: Action,
): void {
  const { inCrds, isHistory } = action.decided ?? {};
  // Any install or upgrade may have made what the cluster is assumed to hold.
  const events = isHistory
    ? eventsOf(manifest)
        .filter((event) => /-(?:install|upgrade)$/.test(event))
        .slice(0, 1)
    : dueEventsOf(manifest, action);
  const isLater = events.some((event) => event.startsWith('post-'));
  if (wasTemplate && isLater) leaveRelease(connection);
  if (inCrds?.modified) {
    if (isHistory || action.crds !== 'skip') installCrd(connection, manifest, action);
  } else if (events.length > 0)
    runHook(connection, manifest, events, () => createOrApply(connection, manifest, action, false));
  if (wasTemplate && !isLater) leaveRelease(connection);
}

/** What the deployed revision has of the object, if it is part of the release there. */
function deployedOf(last: Json | undefined, { inCrds, repeat }: Decided): JsonObject | undefined {
  return repeat?.deployed ?? (isObject(last) && !isHook(last) && !inCrds?.original ? last : undefined);
}

/** Says so, if this action does not send the hook or the file of `crds/`. */
function passesOver(connection: Connection, object: Json, action: Action): boolean {
  const { inCrds, isHistory } = action.decided ?? {};
  if (isHistory || !isObject(object)) return false;
  if (inCrds?.modified && action.crds === 'skip') {
    leaveCrd(connection, object, action);
    return true;
  }
  const message = isHook(object) && !inCrds?.modified ? whyNotRun(object, action) : undefined;
  if (message) connection.remark({ code: 'skipped', message });
  return message !== undefined;
}

/** One object's share of `helm upgrade --install`. */
export function send(connection: Connection, step: ToolStep, client: Client): void {
  client.introduce?.(connection, step);
  const { object, decided = {} } = step;
  const [live, last] = [connection.get(), step.lastApplied ?? connection.previous()];
  const isInstall = decided.isInstall ?? (last === undefined && !showsRelease(live, object, step.release));
  const action = actionOf(client, step, isInstall, live);
  const deployed = deployedOf(last, decided);
  const isLeaving = deployed && live && !hasKeepPolicy(live);
  if (!isLeaving && passesOver(connection, object, action)) return;
  const written = readFirst(connection, object, decided);
  if (!written) return;
  noteAssumptions(connection, step, action, client.flagsOf(step, isInstall).serverSide !== undefined);
  const isCrdFile = decided.inCrds?.modified === true;
  const render = (manifest: JsonObject) => client.postRender?.(manifest, step, live, isCrdFile) ?? manifest;
  if (isCrdFile || isHook(written)) sendOutsider(connection, render(written), deployed !== undefined, action);
  else sendTemplate(connection, render(written), deployed && render(deployed), action);
}

/** Lets an object in that the cluster has and the release does not, or stops. */
export function adopt(connection: Connection, live: JsonObject, release: Release, action: Action): void {
  const faults = action.takeOwnership ? [] : ownershipFaults(live, release);
  const isNew = 'Original does not have this object and the cluster does';
  if (faults.length === 0)
    return connection.remark({
      code: 'adopted',
      message: `${isNew}, so Helm adopts it, and compares Modified with itself. If it is in the release already, put the manifest of the last deployed revision into Original.`,
    });
  const message = `${isNew}, but its labels and annotations do not make it part of \`${release.release}\`. Helm stops before it writes anything.${isFromCluster(live) ? '' : ` ${MANIFEST_IN_LIVE}`}`;
  connection.remark({ code: 'not-owned', message });
  const { type, name, namespace } = connection;
  throw fails(
    action,
    `Unable to continue with ${action.isInstall ? 'install' : 'update'}: ${type.kind} "${name}" in namespace "${namespace}" exists and cannot be imported into the current release: invalid ownership metadata; ${faults.join('; ')}`,
    { message, address: ['metadata'] },
  );
}
