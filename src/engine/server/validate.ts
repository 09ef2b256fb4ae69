import type { Demand, ServedType } from '../kinds/model.ts';
import { firstChange, keepable } from '../validation/checks.ts';
import { mergeFaults } from '../validation/fault-order.ts';
import { checkMeasured, FORMATS } from '../validation/measured.ts';
import { validateMetadata } from '../validation/metadata.ts';
import { startWrite, type Validator, type Write } from '../validation/field.ts';
import { jsonEqual, type JsonObject } from '../value/json.ts';
import type { Subresource } from './request.ts';
import { builtInSchema, KUBERNETES_VERSION } from '../schema/built-in.ts';
import { unknownFields } from '../schema/newer-fields.ts';
import { formatAddress, valueAt } from '../value/path.ts';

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

/** The rules of a field that only the user's cluster has are not known, which matters if the write changes it. */
function noteNewerFields({ type, object, old, unchecked }: Write): void {
  const known = type.origin === 'built-in' ? builtInSchema(type.apiVersion, type.kind) : undefined;
  if (!known || known === type.schema) return;
  const changed = [object, old ?? null]
    .flatMap((version) => unknownFields(version, known))
    .filter((path) => !jsonEqual(valueAt(object, path), valueAt(old, path)));
  for (const [name, address] of new Map(changed.map((path) => [formatAddress(path), path])))
    unchecked.push({
      reason: `Kubernetes ${KUBERNETES_VERSION.replace(/\.\d+$/, '')} has no \`${name}\`, so the change to it is not checked.`,
      address,
    });
}

function validatorOf({ model }: ServedType, subresource: Subresource | undefined): Validator {
  if (subresource === 'status') return model.validateStatus ?? sayUnchecked;
  return model.endpoints?.[subresource ?? '']?.validate ?? model.validate ?? sayUnchecked;
}

/** The faults of one write, and what could not be checked. */
export function validate(
  object: JsonObject,
  old: JsonObject | undefined,
  type: ServedType,
  subresource?: Subresource,
  demand: Demand = { sent: object, others: () => [] },
): Write {
  const write = startWrite(object, old, type);
  const { model, measured: rules } = type;
  if (!subresource) model.validateFirst?.(write, demand);
  if (write.faults.length > 0)
    return { ...write, faults: write.faults.map((fault) => ({ ...fault, hidesOthers: true })) };
  noteNewerFields(write);
  validateMetadata(
    write,
    model.name ?? FORMATS[rules?.['metadata.name']?.format ?? 'pathSegment'],
    model.rechecksName && !subresource,
  );
  validatorOf(type, subresource)(write);
  const written = write.faults.splice(0);
  // They are measured on creates, and an update may be held to less.
  if (rules) keepable(write.root, () => checkMeasured(write.root, rules));
  return { ...write, faults: mergeFaults(written, write.faults, type.schema) };
}
