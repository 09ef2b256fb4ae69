import { union } from '../apply/field-set.ts';
import { runCase } from '../case/run.ts';
import type { Case, CaseOutcome } from '../case/types.ts';
import { VERSION } from '../case/versions.ts';
import {
  MANAGED_FIELDS,
  readEntries,
  sameManager,
  writeEntries,
  type Entry,
} from '../server/managers/entries.ts';
import { targetOf } from '../timeline/subject.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { formatPointer, listAt, stringAt } from '../value/path.ts';

/** What becomes of one entry of managedFields. Entries are named by their place in the summary of owners. */
export type Handover =
  /** The entry goes, and its fields stay. */
  | { way: 'forget'; from: number }
  /** Its manager applies nothing, so what it alone keeps alive goes too. */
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
  if (handover.way === 'empty') {
    const resourceVersion = stringAt(live, VERSION);
    if (own.operation !== 'Apply' || (own.subresource && own.subresource !== 'status')) return undefined;
    const metadata = { name, ...(namespace && { namespace }), ...(resourceVersion && { resourceVersion }) };
    const patch = { apiVersion: type.apiVersion, kind: type.kind, metadata };
    return runCase({
      cluster,
      live,
      strategy: 'apply',
      manager: own.manager,
      patch,
      subresource: own.subresource ? 'status' : undefined,
    });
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
