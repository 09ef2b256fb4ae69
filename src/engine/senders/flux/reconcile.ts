import { refusalOf, type Refusal } from '../../server/refusal.ts';
import type { Request } from '../../server/request.ts';
import type { JsonObject } from '../../value/json.ts';
import type { Connection } from '../connection.ts';
import type { ToolStep } from '../step.ts';
import { readFirst } from '../tools/decided.ts';
import { labelOf, stamped, withoutStringData } from '../tools/metadata.ts';
import { isInClientGo, remove } from '../tools/requests.ts';
import { cleanUp, MANAGER } from './clean-up.ts';
import { findDrift } from './drift.ts';
import { markOf, PREFIX, settingsOf, type Settings } from './settings.ts';
import { hiddenKeysOf, withHiddenAsLive } from './sops.ts';
import { decodeTyped } from '../../decode/typed.ts';
import { bytesOfBase64 } from '../../text/base64.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { stringAt, withValueAt } from '../../value/path.ts';

const applyOf = (body: JsonObject, dryRun = false): Request => ({
  verb: 'apply',
  body,
  manager: MANAGER,
  force: true,
  dryRun,
});

function desired(connection: Connection, written: JsonObject, settings: Settings): JsonObject {
  const known = (name: string) =>
    labelOf(connection.get(), `${PREFIX}/${name}`) ?? labelOf(written, `${PREFIX}/${name}`) ?? 'flux-system';
  const labelled = stamped(withHiddenAsLive(written, connection), 'labels', {
    [`${PREFIX}/name`]: settings.name ?? known('name'),
    [`${PREFIX}/namespace`]: settings.namespace ?? known('namespace'),
  });
  return normalized(labelled, connection);
}

const looksImmutable = ({ code, message }: Refusal) =>
  code === 409 || code === 422 || /is\simmutable|immutable\sfield/.test(message);

/** Flux stops at a dry run that is refused, unless it may recreate the object. */
function recreateOrStop(
  connection: Connection,
  body: JsonObject,
  refusal: Refusal,
  settings: Settings,
): void {
  const isForced = settings.force || markOf(['force: enabled'], body, connection.get());
  if (!isForced || !looksImmutable(refusal)) return void connection.send(applyOf(body, true));
  connection.remark({
    code: 'recreated',
    message: `With \`force\`, Flux takes any invalid change for an immutable field, so it deletes the object and applies it anew. The dry run said: ${refusal.message}`,
  });
  remove(connection);
  connection.send(applyOf(body));
}

function update(
  connection: Connection,
  live: JsonObject,
  wanted: JsonObject,
  settings: Settings,
  isKnown: boolean,
): void {
  const refusal = refusalOf(() => connection.foresee(applyOf(wanted)));
  if (refusal) return recreateOrStop(connection, wanted, refusal, settings);
  const foreseen = connection.foresee(applyOf(wanted)) ?? live;
  const { drift, body } = findDrift(connection, { live, foreseen, body: wanted }, settings.ignoredIn(wanted));
  const wasCleaned = !markOf(['ssa: Merge'], wanted, live) && cleanUp(connection);
  const status = drift.length > 0 ? 'drifted' : isKnown ? 'unchanged' : 'unknown';
  connection.showChecks([{ name: 'dry run', inUse: true, status, differences: drift }]);
  // It stops at its dry run where that shows that there is nothing to do.
  connection.send(applyOf(body, !wasCleaned && drift.length === 0));
}

/** One object's share of a reconciliation. */
export function reconcile(connection: Connection, step: ToolStep): void {
  const settings = settingsOf(step);
  if (settings.leftOut) connection.remark({ code: 'not-understood', message: settings.leftOut });
  const [live, written] = [connection.get(), readFirst(connection, step.object, step.decided)];
  if (!written) return;
  const mark =
    markOf(['reconcile: disabled', 'ssa: Ignore'], written, live) ??
    (live && markOf(['ssa: IfNotPresent'], written));
  if (mark)
    return connection.remark({
      code: 'skipped',
      message: `It is marked \`${PREFIX}/${mark}\`, so Flux does not apply it.`,
    });
  const body = desired(connection, written, settings);
  if (live) update(connection, live, body, settings, hiddenKeysOf(written).length === 0);
  else connection.send(applyOf(body, refusalOf(() => connection.foresee(applyOf(body))) !== undefined));
}

const CA_BUNDLE = ['spec', 'conversion', 'webhook', 'clientConfig', 'caBundle'];

/** Generators put a placeholder there, which would overwrite the certificate that was injected. */
function withoutPlaceholder(crd: JsonObject): JsonObject {
  const bundle = stringAt(crd, CA_BUNDLE);
  const isCertificate = bundle && bytesOfBase64(bundle)?.includes('-----BEGIN CERTIFICATE-----');
  return !bundle || isCertificate ? crd : withValueAt(crd, CA_BUNDLE, undefined);
}

/** Unknown fields, nulls and empty values go, and zero values come. What does not fit the type is left as written. */
function throughGoType(manifest: JsonObject, { type, trace }: Connection): JsonObject {
  if (!isInClientGo(type) || ['Role', 'ClusterRole'].includes(type.kind)) return manifest;
  if (attempt(() => decodeTyped(manifest, type.schema, {})) instanceof PatchError) return manifest;
  return decodeTyped(manifest, type.schema, {}, { trace }).object;
}

/** A manifest as Flux sends it. */
export function normalized(manifest: JsonObject, connection: Connection): JsonObject {
  if (connection.type.kind === 'CustomResourceDefinition') return withoutPlaceholder(manifest);
  const { status: _, ...rest } = throughGoType(withoutStringData(manifest), connection);
  return rest;
}
