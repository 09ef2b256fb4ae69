import type { Write } from '../../cluster/objects.ts';
import { amountOf, multipleOf } from '../../decode/quantity.ts';
import type { ResourceType } from '../../schema/model.ts';
import type { JsonObject } from '../../value/json.ts';
import { addTo, amountsIn, fieldOf, type Amounts } from '../pod-parts.ts';
import { isInScope } from './scopes.ts';
import { usageOf } from './usage.ts';

/** So many objects like this one come to exist or, if the count is negative, cease to. */
export interface Charge {
  object: JsonObject;
  type: ResourceType;
  count: number;
}

/** The server goes by `status.hard`, which follows `spec` within a moment. */
export const hardOf = (quota: JsonObject): Amounts => amountsIn(fieldOf(quota).at('spec', 'hard'));
export const usedOf = (quota: JsonObject): Amounts => amountsIn(fieldOf(quota).at('status', 'used'));

/** By how much the charges change each resource that the quota caps. */
export function changeIn(quota: JsonObject, charges: readonly Charge[]): Amounts {
  const hard = hardOf(quota);
  const change: Amounts = new Map();
  for (const { object, type, count } of charges) {
    if (count === 0 || !isInScope(quota, object)) continue;
    for (const [name, amount] of usageOf(object, type))
      if (hard.has(name)) addTo(change, name, multipleOf(amount, count));
  }
  return new Map([...change].filter(([, amount]) => amountOf(amount) !== 0n));
}

/** The quota with that change in its `status`. */
export function recorded(quota: JsonObject, change: Amounts): Write {
  const used = usedOf(quota);
  for (const [name, amount] of change) {
    addTo(used, name, amount);
    if (amountOf(used.get(name)) < 0n) used.set(name, '0');
  }
  const metadata = fieldOf(quota).at('metadata');
  return {
    groupKind: 'ResourceQuota',
    namespace: metadata.at('namespace').text,
    name: metadata.at('name').text,
    object: { ...quota, status: { hard: Object.fromEntries(hardOf(quota)), used: Object.fromEntries(used) } },
  };
}
