import type { ResourceType } from '../../schema/model.ts';
import type { JsonObject } from '../../value/json.ts';
import type { Subresource } from '../request.ts';
import { VALIDATORS } from './built-in.ts';
import { checkUniqueness, checkValues } from './custom.ts';
import type { Fault } from './faults.ts';
import { validateMetadata } from './metadata.ts';

/** Whether the kind's defaults and validation are modelled, beyond decoding and ownership. */
export const isModelled = ({ origin, kind }: ResourceType): boolean =>
  origin === 'built-in' ? VALIDATORS[kind] !== undefined : origin === 'crd';

function validateCustom(
  object: JsonObject,
  old: JsonObject | undefined,
  { schema }: ResourceType,
  subresource: Subresource | undefined,
  faults: Fault[],
): void {
  if (subresource !== 'status') checkValues(object, old, schema, [], faults);
  else if (object['status'] !== undefined)
    checkValues(object['status'], old?.['status'], schema.properties?.get('status'), ['status'], faults);
  const [before, repeated]: [Fault[], Fault[]] = [[], []];
  checkUniqueness(object, schema, [], repeated);
  // Duplicates that are stored already switch the whole check off.
  if (old && repeated.length > 0) checkUniqueness(old, schema, [], before);
  if (before.length === 0) for (const fault of repeated) faults.push(fault);
}

export function validate(
  object: JsonObject,
  old: JsonObject | undefined,
  type: ResourceType,
  subresource?: Subresource,
): Fault[] {
  const faults: Fault[] = [];
  validateMetadata(object, old, type, faults);
  if (type.origin !== 'built-in') validateCustom(object, old, type, subresource, faults);
  else if (subresource !== 'status') VALIDATORS[type.kind]?.(object, old, faults);
  return faults;
}
