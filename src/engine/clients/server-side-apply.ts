import { subsetAt, union } from '../apply/field-set.ts';
import { fieldKey } from '../apply/keys.ts';
import { KUBECTL } from '../server/managers/applying.ts';
import { readEntries, writeEntries, type Entry } from '../server/managers/entries.ts';
import { LAST_APPLIED_PATH } from '../server/managers/last-applied.ts';
import { Refusal } from '../server/refusal.ts';
import type { Request } from '../server/request.ts';
import type { Json } from '../value/json.ts';
import { stringAt, withValueAt } from '../value/path.ts';
import type { Connection } from './connection.ts';
import { readManifest } from './kubectl-manifest.ts';

const ownsAnnotation = ({ fields }: Entry) =>
  subsetAt(fields, LAST_APPLIED_PATH.map(fieldKey))?.member === true;

/** Gives the annotation an applier of its own, so that it survives the move and client-side apply can be used again. */
function keepAnnotation(connection: Connection): void {
  const { type, name, namespace } = connection;
  const text = stringAt(connection.get(), LAST_APPLIED_PATH);
  if (
    text === undefined ||
    readEntries(connection.get(), type.schema).some(
      (entry) => entry.operation === 'Apply' && ownsAnnotation(entry),
    )
  )
    return;
  const body = withValueAt(
    { apiVersion: type.apiVersion, kind: type.kind, metadata: { name, namespace } },
    LAST_APPLIED_PATH,
    text,
  );
  connection.send({ verb: 'apply', body, manager: 'kubectl-last-applied', strict: true });
}

/** Hands the fields of client-side apply, known by owning the annotation, to the applier. False if there are none. */
function takeOverFromClientSide(connection: Connection, manager: string): boolean {
  let entries = readEntries(connection.get(), connection.type.schema);
  const formers = new Set(
    entries
      .filter((entry) => entry.operation === 'Update' && ownsAnnotation(entry))
      .map((entry) => entry.manager),
  );
  const isFormer = (entry: Entry) =>
    formers.has(entry.manager) && entry.operation === 'Update' && !entry.subresource;
  const first = entries.find(isFormer);
  if (!first) return false;
  const applier = entries.find(
    (entry) => entry.manager === manager && entry.operation === 'Apply' && !entry.subresource,
  );
  const heir: Entry = applier ?? { ...first, manager, operation: 'Apply' };
  const fields = entries
    .filter((entry) => isFormer(entry) && entry.apiVersion === heir.apiVersion)
    .reduce((all, entry) => union(all, entry.fields), heir.fields);
  entries = [...entries.filter((entry) => entry !== applier && !isFormer(entry)), { ...heir, fields }];
  connection.send({
    verb: 'json-patch',
    body: [{ op: 'replace', path: '/metadata/managedFields', value: writeEntries(entries) }],
    manager,
  });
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
  connection.send(request);
  if (options.subresource || !connection.get()) return;
  try {
    if (options.manager === KUBECTL) keepAnnotation(connection);
  } catch (error) {
    // kubectl warns, and leaves the takeover for next time.
    if (error instanceof Refusal) return;
    throw error;
  }
  if (takeOverFromClientSide(connection, options.manager)) connection.send(request);
}
