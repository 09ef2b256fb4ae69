import { schemaAt } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import { formatAddress } from '../value/path.ts';
import { repeats } from '../value/collections.ts';
import { formatFault, type Fault } from './faults.ts';

/** Where a fault's field stands: at each step, its number in the Go struct or the list. */
const positionOf = ({ path, address = path }: Fault, root: Schema): number[] =>
  address.map((step, depth) =>
    typeof step === 'string'
      ? [...(schemaAt(root, address.slice(0, depth))?.properties?.keys() ?? [])].indexOf(step)
      : Number(step),
  );

type Placed = { fault: Fault; position: number[] };

/** A field comes before those below it, and so does a fault that the server blames on it. */
const compare = (a: Placed, b: Placed): number =>
  a.position.map((step, depth) => step - (b.position[depth] ?? step)).find(Boolean) ??
  (a.position.length - b.position.length || a.fault.path.length - b.fault.path.length);

/**
 * Hand-written checks run in the server's order. That mostly follows the Go structs, so each measured fault goes after
 * the last one at an earlier field. A check may repeat a measured rule to give its fault another place.
 */
export function mergeFaults(written: Fault[], measured: Fault[], schema: Schema): Fault[] {
  const isRepeat = repeats<string>();
  const placed = (faults: Fault[]) =>
    faults
      .filter((fault) => !isRepeat(`${formatFault(fault)} ${formatAddress(fault.address ?? fault.path)}`))
      .map((fault) => ({ fault, position: positionOf(fault, schema) }));
  const [fixed, loose] = [placed(written), placed(measured).sort(compare)];
  const merged: Fault[] = [];
  for (;;) {
    const [a, b] = [fixed.at(-1), loose.at(-1)];
    const last = (!b || (a && compare(a, b) >= 0) ? fixed : loose).pop();
    if (!last) return merged.reverse();
    merged.push(last.fault);
  }
}
