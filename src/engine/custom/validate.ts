import type { Fault } from '../validation/faults.ts';
import { isUnqualifiedFinalizer } from '../validation/metadata.ts';
import type { Write } from '../validation/write.ts';
import { listAt } from '../value/path.ts';
import { checkUniqueness, checkValues } from './values.ts';

function checkNoRepeats({ object, old, type: { schema }, faults }: Write): void {
  const [before, repeated]: [Fault[], Fault[]] = [[], []];
  checkUniqueness(object, schema, [], repeated);
  // Duplicates that are stored already switch the whole check off.
  if (old && repeated.length > 0) checkUniqueness(old, schema, [], before);
  if (before.length === 0) for (const fault of repeated) faults.push(fault);
}

export function validateCustom(write: Write): void {
  checkValues(write.object, write.old, write.type.schema, [], write.faults);
  checkNoRepeats(write);
}

export function validateCustomStatus(write: Write): void {
  const { object, old, type, faults } = write;
  if (object['status'] !== undefined)
    checkValues(object['status'], old?.['status'], type.schema.properties?.get('status'), ['status'], faults);
  checkNoRepeats(write);
}

export function warnOfFinalizers({ object, old }: Write): string[] {
  const had = new Set(listAt(old, ['metadata', 'finalizers']));
  const added = (listAt(object, ['metadata', 'finalizers']) as string[]).filter(
    (name) => !had.has(name) && isUnqualifiedFinalizer(name),
  );
  return added.map(
    (name) =>
      `metadata.finalizers: "${name}": prefer a domain-qualified finalizer name including a path (/) to avoid accidental conflicts with other finalizer writers`,
  );
}
