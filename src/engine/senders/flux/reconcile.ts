import type { Entry } from '../../server/managers/entries.ts';
import { LAST_APPLIED } from '../../server/managers/last-applied.ts';
import { refusalOf } from '../../server/refusal.ts';
import type { Request } from '../../server/request.ts';
import type { JsonObject } from '../../value/json.ts';
import { formatPointer, valueAt, withValueAt } from '../../value/path.ts';
import type { Connection } from '../connection.ts';
import { readManifest } from '../kubectl/manifest.ts';
import type { ToolStep } from '../step.ts';
import { differencesBetween } from '../tools/differences.ts';
import { labelOf, stamped, withoutStringData } from '../tools/metadata.ts';
import { pathOfPointer } from '../tools/pointers.ts';
import { absorb, remove } from '../tools/requests.ts';
import { markOf, PREFIX, settingsOf, type Settings } from './settings.ts';

const manager = 'kustomize-controller';
const LEFTOVERS = [
  ['annotations', LAST_APPLIED],
  ['annotations', `${PREFIX}/checksum`],
  ['annotations', 'fluxcd.io/sync-checksum'],
  ['labels', 'fluxcd.io/sync-gc-mark'],
].map((path) => ['metadata', ...path]);

const isClaimed = (entry: Entry) =>
  entry.manager.startsWith('kubectl') ||
  (entry.operation === 'Update' && [manager, 'before-first-apply'].includes(entry.manager));

/** What Flux applies. Where `spec.ignore` names a field of an object that exists, Live's value stands. */
function desired(connection: Connection, written: JsonObject, settings: Settings): JsonObject {
  const live = connection.get();
  const known = (name: string) =>
    labelOf(live, `${PREFIX}/${name}`) ?? labelOf(written, `${PREFIX}/${name}`) ?? 'flux-system';
  const { status: _, ...manifest } = stamped(withoutStringData(written), 'labels', {
    [`${PREFIX}/name`]: settings.name ?? known('name'),
    [`${PREFIX}/namespace`]: settings.namespace ?? known('namespace'),
  });
  if (!live) return manifest;
  const paths = settings.ignoredIn(manifest).map((pointer) => pathOfPointer(live, pointer) ?? []);
  if (paths.length > 0)
    connection.remark({
      code: 'yielded',
      message: "Flux keeps Live's value of each field in `spec.ignore`, whatever Git says.",
    });
  return paths.reduce(
    (kept, path) => (path.length > 0 ? withValueAt(kept, path, valueAt(live, path)) : kept),
    manifest,
  );
}

/** True if it wrote anything. */
function cleanUp(connection: Connection): boolean {
  const before = connection.get();
  const operations = LEFTOVERS.filter((path) => valueAt(before, path) !== undefined).map((path) => ({
    op: 'remove',
    path: formatPointer(path),
  }));
  if (operations.length > 0) connection.sendAside({ verb: 'json-patch', body: operations, manager });
  const managers = absorb(connection, manager, isClaimed).filter((name) => name !== manager);
  if (managers.length > 0)
    connection.remark({
      code: 'absorbed',
      managers,
      message:
        'Before it applies, Flux claims every field that kubectl wrote, and so removes those that Git does not have.',
    });
  return connection.get() !== before;
}

/** One object's share of a reconciliation. */
export function reconcile(connection: Connection, step: ToolStep<string>): void {
  const settings = settingsOf(step);
  connection.remark({
    code: 'follows-source',
    message: "This follows the source of Flux's kustomize-controller 1.9, and was not run against it.",
  });
  if (settings.leftOut) connection.remark({ code: 'not-understood', message: settings.leftOut });
  const live = connection.get();
  const body = desired(connection, readManifest(step.object, connection), settings);
  const mark =
    markOf(['reconcile: disabled', 'ssa: Ignore'], body, live) ??
    (live && markOf(['ssa: IfNotPresent'], body));
  if (mark)
    return connection.remark({
      code: 'skipped',
      message: `It is marked \`${PREFIX}/${mark}\`, so Flux does not apply it.`,
    });

  const request: Request = { verb: 'apply', body, manager, force: true };
  const refusal = refusalOf(() => connection.foresee(request));
  const mayRecreate = live && (settings.force || markOf(['force: enabled'], body, live));
  if (refusal && mayRecreate && [409, 422].includes(refusal.code)) {
    connection.remark({
      code: 'recreated',
      message: `With \`force\`, Flux takes any invalid change for an immutable field, so it deletes the object and applies it anew. The dry run said: ${refusal.message}`,
    });
    remove(connection);
    return void connection.send(request);
  }
  const foreseen = refusal || !live ? null : connection.foresee(request);
  const drift = live && foreseen ? differencesBetween(live, foreseen, connection.type.schema) : [];
  const wasCleaned = foreseen !== null && !markOf(['ssa: Merge'], body, live) && cleanUp(connection);
  if (foreseen)
    connection.showChecks([
      {
        name: 'dry run',
        inUse: true,
        status: drift.length > 0 ? 'drifted' : 'unchanged',
        differences: drift,
      },
    ]);
  // Flux stops at its dry run where that is refused, or shows that there is nothing to do.
  connection.send({
    ...request,
    dryRun: refusal !== undefined || (live !== null && !wasCleaned && drift.length === 0),
  });
}
