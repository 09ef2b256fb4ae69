import type { Entry } from '../../server/managers/entries.ts';
import { LAST_APPLIED } from '../../server/managers/last-applied.ts';
import { formatPointer, valueAt } from '../../value/path.ts';
import type { Connection } from '../connection.ts';
import { absorb } from '../tools/requests.ts';
import { PREFIX } from './settings.ts';

export const MANAGER = 'kustomize-controller';
const LEFTOVERS = [
  ['annotations', LAST_APPLIED],
  ['annotations', `${PREFIX}/checksum`],
  ['annotations', 'fluxcd.io/sync-checksum'],
  ['labels', 'fluxcd.io/sync-gc-mark'],
].map((path) => ['metadata', ...path]);

const isClaimed = ({ manager, operation }: Entry) =>
  ['kubectl', ...(operation === 'Update' ? [MANAGER, 'before-first-apply'] : [])].some((start) =>
    manager.startsWith(start),
  );

/** True if it wrote anything. */
export function cleanUp(connection: Connection): boolean {
  const before = connection.get();
  const operations = LEFTOVERS.filter((path) => valueAt(before, path) !== undefined).map((path) => ({
    op: 'remove',
    path: formatPointer(path),
  }));
  if (operations.length > 0) connection.sendAside({ verb: 'json-patch', body: operations, manager: MANAGER });
  const managers = absorb(connection, MANAGER, isClaimed).filter((name) => name !== MANAGER);
  if (managers.length > 0)
    connection.remark({
      code: 'absorbed',
      managers,
      message:
        'Before it applies, Flux claims every field that kubectl wrote, and so removes those that Git does not have.',
    });
  return connection.get() !== before;
}
