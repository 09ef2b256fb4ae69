import { subsetAt, union } from '../../apply/field-set.ts';
import { fieldKey } from '../../apply/keys.ts';
import { KUBECTL } from '../../server/managers/applying.ts';
import { applierIn, readEntries, writeEntries, type Entry } from '../../server/managers/entries.ts';
import { LAST_APPLIED_PATH, lastAppliedText } from '../../server/managers/last-applied.ts';
import { refusalOf } from '../../server/refusal.ts';
import type { Request } from '../../server/request.ts';
import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { stringAt, withValueAt } from '../../value/path.ts';
import type { Connection } from '../connection.ts';
import { readManifest } from './manifest.ts';

const ownsAnnotation = ({ fields }: Entry) =>
  subsetAt(fields, LAST_APPLIED_PATH.map(fieldKey))?.member === true;

/** Gives the annotation an applier of its own, so that it survives the move and client-side apply can be used again. */
function keepAnnotation(connection: Connection, seen: JsonObject, applied: Json): void {
  const { type, name, namespace } = connection;
  const text = stringAt(seen, LAST_APPLIED_PATH);
  if (
    text === undefined ||
    readEntries(seen, type.schema).some((entry) => entry.operation === 'Apply' && ownsAnnotation(entry))
  )
    return;
  const body = withValueAt(
    { apiVersion: type.apiVersion, kind: type.kind, metadata: { name, namespace } },
    LAST_APPLIED_PATH,
    connection.get() || !isObject(applied) ? text : lastAppliedText(applied),
  );
  connection.sendAside({ verb: 'apply', body, manager: 'kubectl-last-applied', strict: true });
}

export function rewriteEntries(connection: Connection, entries: Entry[], manager: string): void {
  const body = [{ op: 'replace', path: '/metadata/managedFields', value: writeEntries(entries) }];
  connection.sendAside({ verb: 'json-patch', body, manager });
}

/** Hands the fields of client-side apply, known by owning the annotation, to the applier. False if there are none. */
function takeOverFromClientSide(connection: Connection, seen: JsonObject, manager: string): boolean {
  const entries = readEntries(seen, connection.type.schema);
  const formers = new Set(
    entries
      .filter((entry) => entry.operation === 'Update' && ownsAnnotation(entry))
      .map((entry) => entry.manager),
  );
  const isFormer = (entry: Entry) =>
    formers.has(entry.manager) && entry.operation === 'Update' && !entry.subresource;
  const first = entries.find(isFormer);
  if (!first) return false;
  const applier = applierIn(entries, manager);
  const heir: Entry = applier ?? { ...first, manager, operation: 'Apply' };
  const fields = entries
    .filter((entry) => isFormer(entry) && entry.apiVersion === heir.apiVersion)
    .reduce((all, entry) => union(all, entry.fields), heir.fields);
  const others = entries.filter((entry) => entry !== applier && !isFormer(entry));
  rewriteEntries(connection, [...others, { ...heir, fields }], manager);
  return true;
}

/** `kubectl apply --server-side`: an apply, and where client-side apply was used before, a takeover and the apply again. */
export function serverSideApply(
  connection: Connection,
  manifest: Json,
  options: Pick<Request, 'manager' | 'force' | 'subresource'>,
): void {
  const isScale = options.subresource === 'scale';
  const request: Request = {
    ...options,
    verb: 'apply',
    body: isScale ? manifest : readManifest(manifest, connection),
    strict: true,
  };
  const before = connection.get();
  connection.send(request);
  // An object that went with its last finalizer is still in the answer, so kubectl carries on.
  const seen = connection.get() ?? before;
  if (options.subresource || !seen) return;
  // Without the annotation's new owner, kubectl leaves the takeover for next time.
  if (options.manager === KUBECTL && refusalOf(() => keepAnnotation(connection, seen, request.body))) return;
  const refusal = refusalOf(() => {
    if (takeOverFromClientSide(connection, connection.get() ?? seen, options.manager))
      connection.send(request);
  });
  if (refusal)
    connection.warn(
      `failed to re-apply configuration after performing Server-Side Apply migration. Error: ${refusal.message}`,
    );
}
