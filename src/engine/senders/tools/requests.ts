import { union } from '../../apply/field-set.ts';
import type { ResourceType } from '../../schema/model.ts';
import { applierIn, readEntries, withMetadata, type Entry } from '../../server/managers/entries.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { valueAt } from '../../value/path.ts';
import type { Connection } from '../connection.ts';
import { rewriteEntries } from '../kubectl/server-side-apply.ts';

/** Built-in kinds whose Go types these tools lack, so that they patch them as they do custom resources. */
export const hasGoType = (type: ResourceType | undefined): boolean =>
  type?.origin === 'built-in' && type.kind !== 'APIService';

/** client-go, which Argo CD and Flux decode with, lacks the Go type of a CRD too. */
export const isInClientGo = (type: ResourceType): boolean =>
  hasGoType(type) && type.kind !== 'CustomResourceDefinition';

/** Folds the entries that `isFormer` picks into the Apply entry of `manager`. Gives the names of their managers. */
export function absorb(
  connection: Connection,
  manager: string,
  isFormer: (entry: Entry) => boolean,
): string[] {
  const entries = readEntries(connection.get(), connection.type.schema);
  const own = applierIn(entries, manager);
  const formers = entries.filter((entry) => entry !== own && !entry.subresource && isFormer(entry));
  if (!formers[0]) return [];
  const fields = formers.reduce((all, entry) => union(all, entry.fields), own?.fields);
  const heir: Entry = { ...(own ?? formers[0]), manager, operation: 'Apply', fields };
  rewriteEntries(
    connection,
    [...entries.filter((entry) => entry !== own && !formers.includes(entry)), heir],
    manager,
  );
  return [...new Set(formers.map((entry) => entry.manager))];
}

export function create(connection: Connection, manifest: JsonObject, manager: string): void {
  connection.send({
    verb: 'create',
    body: withMetadata(manifest, { resourceVersion: undefined }),
    manager,
  });
}

/** An update at whatever version is stored. */
export function replace(
  connection: Connection,
  manifest: JsonObject,
  manager: string,
  strict: boolean,
): void {
  const version = (object: Json) => valueAt(object, ['metadata', 'resourceVersion']);
  const body = withMetadata(manifest, { resourceVersion: version(manifest) ?? version(connection.get()) });
  connection.send({ verb: 'update', body, manager, strict });
}

export function remove(connection: Connection): void {
  if (connection.get())
    connection.sendAside({ verb: 'delete', manager: '', body: { propagationPolicy: 'Background' } });
}
