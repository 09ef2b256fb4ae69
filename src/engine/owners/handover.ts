import { union } from '../apply/field-set.ts';
import { runCase } from '../case/run.ts';
import type { Case, CaseOutcome } from '../case/types.ts';
import { VERSION } from '../case/versions.ts';
import { createJsonPatch } from '../json-patch/create.ts';
import {
  MANAGED_FIELDS,
  readEntries,
  sameManager,
  withoutEntries,
  writeEntries,
  type Entry,
} from '../server/managers/entries.ts';
import { targetOf } from '../timeline/subject.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { formatPointer, listAt, stringAt } from '../value/path.ts';
import { withoutShareOf } from './summary.ts';

/** What becomes of one entry of managedFields. Entries are named by their place in the summary of owners. */
export type Handover =
  /** The entry goes, and its fields stay. */
  | { way: 'forget'; from: number }
  /** What it alone keeps alive goes too, as if its manager applied nothing. */
  | { way: 'empty'; from: number }
  | { way: 'fold'; from: number; into: number };

type Heir = Pick<Entry, 'subresource' | 'apiVersion'>;

/** Field paths mean the same only at one endpoint and in one API version. */
export const canFold = (from: Heir, into: Heir): boolean =>
  from !== into && from.subresource === into.subresource && from.apiVersion === into.apiVersion;

/** The server refuses the patch unless the object is still the one that was pasted. */
function guardOf(live: Json): Json {
  const version = stringAt(live, VERSION);
  return version === undefined
    ? { op: 'test', path: formatPointer(MANAGED_FIELDS), value: listAt(live, MANAGED_FIELDS) }
    : { op: 'test', path: formatPointer(VERSION), value: version };
}

/** The one guarded request that does it, as a run. */
export function handOver(
  { cluster, live }: Pick<Case, 'cluster'> & { live: JsonObject },
  handover: Handover,
): CaseOutcome | undefined {
  const { type, name, namespace } = targetOf({ cluster, live, steps: [] });
  const entries = readEntries(live, type.schema);
  const own = entries[handover.from];
  if (!own) return undefined;
  const isEmptied = handover.way === 'empty';
  if (isEmptied && (own.operation !== 'Apply' || (own.subresource && own.subresource !== 'status')))
    return undefined;
  // A patch to `status` cannot change owners. Elsewhere an apply is unsafe: kubectl would also hand
  // client-side apply's fields to this manager, and the server would rewrite the last-applied annotation.
  if (isEmptied && own.subresource) {
    const resourceVersion = stringAt(live, VERSION);
    const metadata = { name, ...(namespace && { namespace }), ...(resourceVersion && { resourceVersion }) };
    const patch = { apiVersion: type.apiVersion, kind: type.kind, metadata };
    return runCase({ cluster, live, strategy: 'apply', manager: own.manager, patch, subresource: 'status' });
  }
  const written = listAt(live, MANAGED_FIELDS);
  const pointerTo = (entry: Entry) => {
    const isIt = (other: Json) =>
      readEntries({ metadata: { managedFields: [other] } }, type.schema).some((read) =>
        sameManager(read, entry),
      );
    return formatPointer([...MANAGED_FIELDS, written.findLastIndex(isIt)]);
  };
  const patch: Json[] = [guardOf(live)];
  if (isEmptied) {
    const from = withoutEntries(live);
    patch.push(...(createJsonPatch(from, withoutShareOf(own, entries, from, type)) as Json[]));
  }
  if (handover.way === 'fold') {
    const heir = entries[handover.into];
    if (!heir || !canFold(own, heir)) return undefined;
    const [joined] = writeEntries([{ ...heir, fields: union(heir.fields, own.fields) }]);
    patch.push({ op: 'replace', path: `${pointerTo(heir)}/fieldsV1`, value: joined?.['fieldsV1'] ?? {} });
  }
  // One empty entry is how the server is told to keep none.
  patch.push(
    written.length > 1
      ? { op: 'remove', path: pointerTo(own) }
      : { op: 'replace', path: pointerTo(own), value: {} },
  );
  return runCase({ cluster, live, strategy: 'json-patch', patch });
}
