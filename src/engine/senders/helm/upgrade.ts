import { createMergePatch } from '../../merge-patch/create.ts';
import { MANAGED_FIELDS, withMetadata } from '../../server/managers/entries.ts';
import { causeOf, Refusal } from '../../server/refusal.ts';
import { createThreeWayStrategicPatch } from '../../strategic/patch.ts';
import { hasKeys, isObject, type Json, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { listAt, stringAt } from '../../value/path.ts';
import type { Connection } from '../connection.ts';
import { readManifest } from '../kubectl/manifest.ts';
import type { SendOptions, ToolStep } from '../step.ts';
import { absorb, create, hasGoType, replace } from '../tools/requests.ts';
import { isHook, runHook } from './hooks.ts';
import { ownershipFaults, releaseOf, withStamp, type Release } from './stamp.ts';

const manager = 'helm';

const fails = (message: string, cause: Refusal['details']['cause']) =>
  new Refusal(0, `UPGRADE FAILED: ${message}`, { cause });

/** The move to server-side apply leaves no such entry, so one shows that the last upgrade was client-side. */
export const wasPatched = (live: Json | undefined): boolean =>
  listAt(live, MANAGED_FIELDS).some(
    (entry) => stringAt(entry, ['manager']) === manager && stringAt(entry, ['operation']) === 'Update',
  );

function adopt(
  connection: Connection,
  live: JsonObject,
  release: Release,
  { takeOwnership }: SendOptions,
): void {
  const faults = takeOwnership ? [] : ownershipFaults(live, release);
  const isNew = 'Original does not have this object and the cluster does';
  if (faults.length === 0)
    return connection.remark({
      code: 'adopted',
      message: `${isNew}, so Helm adopts it, and compares Modified with itself. If it is in the release already, put \`helm get manifest\` into Original.`,
    });
  const message = `${isNew}, without the label and the two annotations that make it part of \`${release.release}\`. Helm stops before it writes anything.`;
  connection.remark({ code: 'not-owned', message });
  const { type, name, namespace } = connection;
  throw fails(
    `Unable to continue with update: ${type.kind} "${name}" in namespace "${namespace}" exists and cannot be imported into the current release: invalid ownership metadata; ${faults.join('; ')}`,
    { message, address: ['metadata'] },
  );
}

function requireCompatible({ serverSide, force, replace: replaces }: SendOptions): void {
  if (force && !serverSide)
    throw fails('invalid client update option(s): forceConflicts enabled when serverSideApply disabled', {
      message: '`--force-conflicts` needs server-side apply, and this upgrade is client-side.',
    });
  if (replaces && serverSide)
    throw fails('invalid operation: cannot use server-side apply and force replace together', {
      message: '`--force-replace` needs `--server-side=false`.',
    });
}

function patch(connection: Connection, original: JsonObject, modified: JsonObject, live: JsonObject): void {
  const { type, trace } = connection;
  const isThreeWay = hasGoType(type);
  if (!isThreeWay)
    connection.remark({
      code: 'live-not-read',
      message: `For a ${type.kind}, Helm sends only what differs between the two charts, and does not look at Live.`,
    });
  const body = attempt(() =>
    isThreeWay
      ? createThreeWayStrategicPatch(original, modified, live, type.schema, { trace })
      : createMergePatch(original, modified, { trace }),
  );
  if (body instanceof PatchError)
    throw fails(`failed to create patch: ${body.upstream ?? body.message}`, causeOf(body));
  const request = { verb: isThreeWay ? 'strategic-merge-patch' : 'merge-patch', body, manager } as const;
  connection.showPatch(request);
  if (isObject(body) && hasKeys(body)) connection.send(request);
}

/** One object's share of `helm upgrade`. */
export function upgrade(connection: Connection, step: ToolStep<string>, version: 3 | 4): void {
  const manifest = readManifest(step.object, connection);
  const live = connection.get();
  const serverSide = version === 4 && (step.serverSide ?? !wasPatched(live));
  const force = version === 4 && step.force;
  const apply = (body: JsonObject, forced = false) =>
    void connection.send({ verb: 'apply', body, manager, force: forced, strict: true });
  if (isHook(manifest))
    return runHook(connection, manifest, () =>
      serverSide ? apply(manifest) : create(connection, manifest, manager),
    );

  const release = releaseOf(step, live, connection.namespace);
  const modified = withStamp(manifest, release);
  const deployed = step.lastApplied ?? connection.previous();
  if (live && !isObject(deployed)) adopt(connection, live, release, step);
  requireCompatible({ serverSide, force, replace: step.replace });
  if (version === 4 && step.serverSide === undefined && live)
    connection.remark({
      code: 'method-assumed',
      message: `Helm 4 repeats the release's last method, which the field managers in Live suggest was ${serverSide ? 'server' : 'client'}-side.`,
    });
  if (serverSide) {
    if (absorb(connection, manager, (entry) => entry.manager === manager).length > 0)
      connection.remark({
        code: 'absorbed',
        message:
          'The release moves to server-side apply, so Helm first claims all that its patches wrote, defaults included.',
      });
    return apply(modified, force);
  }
  if (!live) return create(connection, modified, manager);
  if (step.replace) return replace(connection, modified, manager, version === 4);
  const original = isObject(deployed)
    ? withMetadata(deployed, { namespace: connection.namespace || undefined })
    : modified;
  patch(connection, original, modified, live);
}
