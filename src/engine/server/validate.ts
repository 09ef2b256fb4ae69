import type { ServedType } from '../kinds/model.ts';
import { firstChange } from '../validation/changes.ts';
import { keepable } from '../validation/checks.ts';
import { formatFault } from '../validation/faults.ts';
import { checkMeasured, FORMATS } from '../validation/measured.ts';
import { validateMetadata } from '../validation/metadata.ts';
import { startWrite, type Validator, type Write } from '../validation/write.ts';
import { formatAddress } from '../value/address.ts';
import { repeats } from '../value/collections.ts';
import { jsonEqual, type JsonObject } from '../value/json.ts';
import { noteNewerFields } from './newer-fields.ts';
import type { Subresource } from './request.ts';

/** Stands in for rules that a model lacks. What the write leaves as it was has passed them already. */
function sayUnchecked({ object, old, type, unchecked }: Write): void {
  const changed = Object.keys({ ...old, ...object }).filter(
    (name) => !['apiVersion', 'kind', 'metadata'].includes(name) && !jsonEqual(object[name], old?.[name]),
  );
  for (const name of changed)
    unchecked.push({
      reason: `The rules for the \`${name}\` of ${type.kind} are not all modelled.`,
      address: firstChange(old, object, [name]),
    });
}

function validatorOf({ model }: ServedType, subresource: Subresource | undefined): Validator {
  if (subresource === 'status') return model.validateStatus ?? sayUnchecked;
  return model.endpoints?.[subresource ?? '']?.validate ?? model.validate ?? sayUnchecked;
}

/** A rule may be both measured and written by hand. */
function withoutRepeats(write: Write): Write {
  const isRepeat = repeats<string>();
  const faults = write.faults.filter(
    (fault) => !isRepeat(`${formatFault(fault)} ${formatAddress(fault.address ?? fault.path)}`),
  );
  return { ...write, faults };
}

/** The faults of one write, and what could not be checked. */
export function validate(
  object: JsonObject,
  old: JsonObject | undefined,
  type: ServedType,
  subresource?: Subresource,
): Write {
  const write = startWrite(object, old, type);
  const { model, measured: rules } = type;
  if (!subresource) model.validateFirst?.(write);
  if (write.faults.length > 0) return write;
  noteNewerFields(write);
  validateMetadata(
    write,
    model.name ?? FORMATS[rules?.['metadata.name']?.format ?? 'pathSegment'],
    model.rechecksName && !subresource,
  );
  validatorOf(type, subresource)(write);
  // They are measured on creates, and an update may be held to less.
  if (rules) keepable(write.root, () => checkMeasured(write.root, rules));
  return write.faults.length > 1 ? withoutRepeats(write) : write;
}
