import { sumOf } from '../decode/quantity.ts';
import { isPodLevel, resourcesNamedIn, totalOf } from '../pods/pod-resources.ts';
import { Field } from '../validation/field.ts';
import type { JsonObject } from '../value/json.ts';

export type Side = 'requests' | 'limits';

/** Quantities by the name of their resource. */
export type Amounts = Map<string, string>;

/** For reading an object by fields that know their address. */
export const fieldOf = (object: JsonObject | null | undefined): Field => new Field(object, { faults: [] });

export const containersOf = (pod: Field): Field[] => [
  ...pod.itemsAt('spec', 'containers'),
  ...pod.itemsAt('spec', 'initContainers'),
];

export const isInitContainer = ({ address }: Field): boolean => address.at(-2) === 'initContainers';

export const amountsIn = (list: Field): Amounts =>
  new Map(list.keys().map((name) => [name, list.at(name).text]));

export function addTo(total: Amounts, name: string, quantity: string): void {
  total.set(name, sumOf([total.get(name) ?? '0', quantity]));
}

/** What a pod asks for as a whole: its own budget where it has one, and otherwise its containers' total. */
export function podAmounts(pod: Field, side: Side): Amounts {
  const spec = pod.at('spec');
  return new Map([
    ...resourcesNamedIn(spec.value, side).map((name) => [name, totalOf(spec.value, side, name)] as const),
    ...[...amountsIn(spec.at('resources', side))].filter(([name]) => isPodLevel(name)),
  ]);
}

/** The fields that `podAmounts` adds up. If none is set, those that could be. */
export function podAmountFields(pod: Field, side: Side, name: string): Field[] {
  const budget = pod.at('spec', 'resources', side, name);
  if (budget.isSet) return [budget];
  const fields = containersOf(pod).map((container) => container.at('resources', side, name));
  return fields.some(({ isSet }) => isSet) ? fields.filter(({ isSet }) => isSet) : fields;
}

export const addressesOf = (fields: readonly Field[]) => fields.map(({ address }) => address);
