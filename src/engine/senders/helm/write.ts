import { createMergePatch, createThreeWayMergePatch } from '../../merge-patch/create.ts';
import { causeOf, refusalOf } from '../../server/refusal.ts';
import { createThreeWayStrategicPatch } from '../../strategic/patch.ts';
import { hasKeys, isObject, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import type { Connection } from '../connection.ts';
import { absorb, create, hasGoType, replace } from '../tools/requests.ts';
import { fails, type Action } from './action.ts';
import type { Request } from '../../server/request.ts';
import { differencesBetween } from '../tools/differences.ts';

/** Server-side, Helm creates by an apply, which does not mind an object that exists. */
export function createOrApply(
  connection: Connection,
  body: JsonObject,
  action: Action,
  force = action.force,
): void {
  const { manager, serverSide } = action;
  if (serverSide) connection.send({ verb: 'apply', body, manager, force: force === true, strict: true });
  else create(connection, body, manager);
}

export function requireCompatible(action: Action): void {
  if (action.force && !action.serverSide)
    throw fails(
      action,
      'invalid client update option(s): forceConflicts enabled when serverSideApply disabled',
      {
        message: '`--force-conflicts` needs server-side apply, and this upgrade is client-side.',
      },
    );
  if (action.replace && action.serverSide)
    throw fails(action, 'invalid operation: cannot use server-side apply and force replace together', {
      message: '`--force-replace` needs `--server-side=false`.',
    });
}

function patchOf(connection: Connection, original: JsonObject, modified: JsonObject, action: Action) {
  const { type, trace } = connection;
  const live = connection.get();
  if (hasGoType(type)) return createThreeWayStrategicPatch(original, modified, live, type.schema, { trace });
  if (action.isInstall && action.takeOwnership)
    return createThreeWayMergePatch(original, modified, live, { trace });
  connection.remark({
    code: 'live-not-read',
    message: `For a ${type.kind}, Helm sends only what differs between the two charts, and does not look at Live.`,
  });
  return createMergePatch(original, modified, { trace });
}

function patch(connection: Connection, original: JsonObject, modified: JsonObject, action: Action): void {
  const body = attempt(() => patchOf(connection, original, modified, action));
  if (body instanceof PatchError)
    throw fails(action, `failed to create patch: ${body.upstream ?? body.message}`, causeOf(body));
  const verb = hasGoType(connection.type) ? 'strategic-merge-patch' : 'merge-patch';
  const request = { verb, body, manager: action.manager } as const;
  connection.showPatch(request);
  if (isObject(body) && hasKeys(body)) connection.send(request);
}

/** Changes an object that exists. */
export function update(
  connection: Connection,
  original: JsonObject,
  modified: JsonObject,
  action: Action,
): void {
  const { manager, serverSide, version } = action;
  if (!serverSide)
    return action.replace
      ? replace(connection, modified, manager, version === 4)
      : patch(connection, original, modified, action);
  if (absorb(connection, manager, (entry) => entry.manager === manager).length > 0)
    connection.remark({
      code: 'absorbed',
      message:
        'The release moves to server-side apply, so Helm first claims all that its patches wrote, defaults included.',
    });
  createOrApply(connection, modified, action);
}

/** Whether a file is in the `crds/` of a chart or a subchart. One in `templates/crds/` is an ordinary template. */
export const isCrdFile = (file: string | undefined): boolean =>
  /^[^/]+(?:\/charts\/[^/]+)*\/crds\//.test(file ?? '');

function differsFromLive(connection: Connection, crd: JsonObject): boolean {
  const live = connection.get();
  const request: Request = { verb: 'merge-patch', body: crd, manager: '' };
  if (!live || refusalOf(() => connection.foresee(request))) return true;
  return differencesBetween(live, connection.foresee(request) ?? live, connection.type.schema).length > 0;
}

export function leaveCrd(connection: Connection, crd: JsonObject, { isInstall, crds }: Action): void {
  const why =
    crds !== 'skip'
      ? 'Helm creates only what is missing'
      : isInstall
        ? 'this install skips'
        : 'an upgrade leaves alone';
  const isMissed = differsFromLive(connection, crd);
  connection.remark({
    code: 'skipped',
    isMissed,
    message: `It is from the chart's \`crds/\` folder, ${crds === 'skip' ? '' : 'of '}which ${why}.${isMissed ? ' If the release needs it, apply it yourself first.' : ''}`,
  });
}

/** What is in `crds/` is no part of the release, and gets no stamp. */
export function installCrd(connection: Connection, crd: JsonObject, action: Action): void {
  if (!connection.get() || action.serverSide) createOrApply(connection, crd, action);
  else if (action.crds === 'replace') replace(connection, crd, action.manager, true);
  else leaveCrd(connection, crd, action);
}
