import { withMetadata } from '../../server/managers/entries.ts';
import { refusalOf } from '../../server/refusal.ts';
import { jsonEqual, type Json, type JsonObject } from '../../value/json.ts';
import { CLIENT_SIDE_MANAGER } from '../catalog.ts';
import type { Connection } from '../connection.ts';
import { clientSideApply } from '../kubectl/client-side-apply.ts';
import { givesUp } from '../kubectl/manifest.ts';
import { serverSideApply } from '../kubectl/server-side-apply.ts';
import { absorb, create, remove, replace } from '../tools/requests.ts';
import { MANAGER } from './diffs.ts';
import { isMarked, isSet, type Settings } from './settings.ts';
import { decodeTyped } from '../../decode/typed.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { stringAt } from '../../value/path.ts';
import { annotationOf } from '../tools/metadata.ts';

/** Deleting either of these would take everything in it along, so `Replace=true` always updates them. */
const HOLDERS = ['Namespace', 'CustomResourceDefinition'];

export const replaces = (settings: Settings, ...objects: (JsonObject | null | undefined)[]): boolean =>
  isSet('Replace=true', settings) || isMarked('Replace=true', ...objects);

function replaceOrCreate(connection: Connection, manifest: JsonObject, force: boolean): void {
  if (connection.get()) {
    if (!force || HOLDERS.includes(connection.type.kind))
      return replace(connection, manifest, MANAGER, false);
    connection.remark({
      code: 'recreated',
      message: 'With `Replace=true` and `Force=true`, each sync deletes the object and creates it again.',
    });
    remove(connection);
  }
  create(connection, manifest, MANAGER);
}

/** Argo CD never asks the server to be strict, whatever `Validate` says, so an unknown field is dropped. */
const apply = (connection: Connection, manifest: JsonObject) =>
  clientSideApply(connection, manifest, { manager: MANAGER, strict: false });

/** `kubectl apply --force`, which puts the old object back if the new one is refused too. */
function applyOrRecreate(connection: Connection, manifest: JsonObject): void {
  const live = connection.get();
  const refusal = refusalOf(() => apply(connection, manifest));
  if (!refusal) return;
  if (!live || ![409, 422].includes(refusal.code)) throw refusal;
  connection.remark({
    code: 'recreated',
    message: `With \`Force=true\`, any invalid change deletes the object and creates it again. The patch got: ${refusal.message}`,
  });
  remove(connection);
  const second = refusalOf(() => apply(connection, manifest));
  if (!second) return;
  const body = withMetadata(live, { resourceVersion: undefined });
  refusalOf(() => connection.sendAside({ verb: 'create', body, manager: MANAGER }));
  throw second;
}

function migrate(connection: Connection, settings: Settings): void {
  if (isSet('ClientSideApplyMigration=false', settings)) return;
  const former = settings.formerManager ?? CLIENT_SIDE_MANAGER;
  const managers = absorb(
    connection,
    MANAGER,
    ({ manager, operation }) => manager === former && operation === 'Update',
  );
  if (managers.length > 0)
    connection.remark({
      code: 'absorbed',
      managers,
      message: `Before it applies, Argo CD claims the fields of \`${former}\`, and so removes those that Git does not have.`,
    });
}

/** `Replace` and `Force` hold if anything sets them, even Live. Only `ServerSideApply` can be switched off for one object. */
export function write(connection: Connection, manifest: JsonObject, settings: Settings): void {
  const live = connection.get();
  const force = settings.force || isMarked('Force=true', manifest, live);
  const isServerSide =
    !isMarked('ServerSideApply=false', manifest) &&
    (isSet('ServerSideApply=true', settings) || isMarked('ServerSideApply=true', manifest));
  if (isServerSide) migrate(connection, settings);
  if (replaces(settings, manifest, live)) return replaceOrCreate(connection, manifest, force);
  if (isServerSide && force)
    throw givesUp('error validating options: --force cannot be used with --server-side', {
      message:
        '`Force=true` goes with a client-side sync or with `Replace=true`, and this sync is server-side.',
    });
  if (isServerSide) return serverSideApply(connection, manifest, { manager: MANAGER, force: true });
  reconcileBinding(connection, manifest);
  (force ? applyOrRecreate : apply)(connection, manifest);
}

/** The request names no manager, so the server takes the name of the program. */
const PROGRAM = 'argocd-application-controller';
const GROUP = 'rbac.authorization.k8s.io';

const roleOf = (binding: Json) =>
  ['kind', 'name'].map((field) => stringAt(binding, ['roleRef', field]) ?? '');

/**
 * Before a client-side apply of RBAC, Argo CD runs `kubectl auth reconcile`. That only adds what the apply then writes
 * anyway, but for a binding to another role, which it deletes and creates.
 */
function reconcileBinding(connection: Connection, manifest: JsonObject): void {
  const { type } = connection;
  const live = connection.get();
  if (!live || type.apiVersion !== `${GROUP}/v1` || !type.kind.endsWith('Binding')) return;
  const isProtected = annotationOf(live, 'rbac.authorization.kubernetes.io/autoupdate') === 'false';
  const typed = attempt(() => decodeTyped(manifest, type.schema, {}).object);
  if (isProtected || typed instanceof PatchError || jsonEqual(roleOf(live), roleOf(manifest))) return;
  connection.remark({
    code: 'recreated',
    message: '`roleRef` cannot change, so a client-side sync deletes the binding and creates it again.',
  });
  remove(connection);
  create(connection, typed, PROGRAM);
}
