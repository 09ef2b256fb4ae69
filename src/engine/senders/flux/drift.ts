import { readEntries } from '../../server/managers/entries.ts';
import { jsonEqual, type JsonObject } from '../../value/json.ts';
import { valueAt, withValueAt, type Path } from '../../value/path.ts';
import type { Connection } from '../connection.ts';
import { differencesBetween, owns, pathOfPointer, type Located } from '../tools/differences.ts';
import { MANAGER } from './clean-up.ts';

const isWithin = (path: Path, outer: Path) => outer.every((step, at) => step === path[at]);

/** Of the metadata, Flux compares only labels and annotations. */
const isCompared = ({ path: [first, second] }: Located) =>
  first !== 'metadata' || second === 'labels' || second === 'annotations';

/**
 * Compares Live with the dry run, and gives the body to apply. Where a path in `spec.ignore` differs, that is left
 * out if another applier owns it, and has Live's value otherwise.
 */
export function findDrift(
  connection: Connection,
  { live, foreseen, body }: Record<'live' | 'foreseen' | 'body', JsonObject>,
  ignoredPointers: readonly string[],
): { drift: Located[]; body: JsonObject } {
  const { schema } = connection.type;
  const ignored = ignoredPointers
    .map((pointer) => pathOfPointer(live, pointer) ?? [])
    .filter((path) => path.length > 0 && !jsonEqual(valueAt(live, path), valueAt(foreseen, path)));
  const asLive = (object: JsonObject, path: Path) => withValueAt(object, path, valueAt(live, path));
  const drift = differencesBetween(live, ignored.reduce(asLive, foreseen), schema).filter(isCompared);
  if (ignored.length === 0) return { drift, body };
  connection.remark({
    code: 'yielded',
    message: "Flux keeps Live's value of each field in `spec.ignore`, whatever Git says.",
  });
  const appliers = readEntries(live, schema).filter(
    ({ manager, operation, subresource }) => manager !== MANAGER && operation === 'Apply' && !subresource,
  );
  const theirs = differencesBetween(live, foreseen, schema).filter(({ address }) =>
    appliers.some((entry) => owns(entry, address)),
  );
  const yieldAt = (sent: JsonObject, path: Path) =>
    theirs.some((field) => isWithin(field.path, path))
      ? withValueAt(sent, path, undefined)
      : asLive(sent, path);
  return { drift, body: ignored.reduce(yieldAt, body) };
}
