import { amountOf } from '../decode/quantity.ts';
import type { Field } from '../validation/field.ts';
import type { Cursor } from '../value/trace.ts';
import type { JsonObject } from '../value/json.ts';
import { valueAt } from '../value/path.ts';
import { withDefault } from './additions.ts';
import { forbidden, type Admission, type Plugin } from './plugin.ts';
import {
  addressesOf,
  amountsIn,
  containersOf,
  fieldOf,
  isInitContainer,
  podAmountFields,
  podAmounts,
  type Amounts,
  type Side,
} from './pod-parts.ts';

const ANNOTATION = ['metadata', 'annotations', 'kubernetes.io/limit-ranger'];
const NOUNS = { requests: 'request', limits: 'limit' };

/** What a limit bounds: a container, a pod or a claim. */
interface Consumer extends Record<Side, Amounts> {
  fieldsOf(side: Side, resource: string): Field[];
}

/** What is wrong with one resource, and on which sides. */
type Breach = [message: string, ...sides: Side[]];
type Bound = (consumer: Consumer, resource: string, bound: string, type: string) => Breach | undefined;

/** The side that must be there is checked first. */
const extreme =
  (word: 'minimum' | 'maximum', needed: Side, other: Side): Bound =>
  (consumer, resource, bound, type) => {
    const rule = `${word} ${resource} usage per ${type} is ${bound}`;
    if (!consumer[needed].has(resource)) return [`${rule}.  No ${NOUNS[needed]} is specified`, needed];
    const side = [needed, other].find((one) => {
      const excess = amountOf(consumer[one].get(resource) ?? bound) - amountOf(bound);
      return word === 'minimum' ? excess < 0n : excess > 0n;
    });
    return side && [`${rule}, but ${NOUNS[side]} is ${consumer[side].get(resource)}`, side];
  };

const ratio: Bound = (consumer, resource, bound, type) => {
  const rule = `${resource} max limit to request ratio per ${type} is ${bound}`;
  const thousandths = (quantity?: string) => Number(amountOf(quantity) / 1_000_000n);
  const size = (side: Side) => thousandths(consumer[side].get(resource));
  const zero = (['requests', 'limits'] as const).find((side) => size(side) === 0);
  if (zero) return [`${rule}, but no ${NOUNS[zero]} is specified or ${NOUNS[zero]} is 0`, zero];
  const found = size('limits') / size('requests');
  if (found * 1000 <= thousandths(bound)) return undefined;
  return [`${rule}, but provided ratio is ${found.toFixed(6)}`, 'requests', 'limits'];
};

const min = extreme('minimum', 'requests', 'limits');
const POD_BOUNDS = { min, max: extreme('maximum', 'limits', 'requests'), maxLimitRequestRatio: ratio };
const CLAIM_BOUNDS = { min, max: extreme('maximum', 'requests', 'limits') };

const holderOf = (resources: Field): Consumer => ({
  requests: amountsIn(resources.at('requests')),
  limits: amountsIn(resources.at('limits')),
  fieldsOf: (side, resource) => [resources.at(side, resource)],
});

function consumersOf(root: Field, kind: string, type: string): Consumer[] {
  if (kind === 'Pod' && type === 'Container')
    return containersOf(root).map((container) => holderOf(container.at('resources')));
  if (kind !== type) return [];
  if (kind !== 'Pod') return [{ ...holderOf(root.at('spec', 'resources')), limits: new Map() }];
  const fieldsOf: Consumer['fieldsOf'] = (side, resource) => podAmountFields(root, side, resource);
  return [{ requests: podAmounts(root, 'requests'), limits: podAmounts(root, 'limits'), fieldsOf }];
}

function breachesOf(limit: Field, root: Field, kind: string): { message: string; fields: Field[] }[] {
  const type = limit.at('type').text;
  return consumersOf(root, kind, type).flatMap((consumer) =>
    Object.entries(kind === 'Pod' ? POD_BOUNDS : CLAIM_BOUNDS).flatMap(([name, check]) =>
      [...amountsIn(limit.at(name))].flatMap(([resource, bound]) => {
        const [message, ...sides] = check(consumer, resource, bound, type) ?? [];
        return message
          ? [{ message, fields: sides.flatMap((side) => consumer.fieldsOf(side, resource)) }]
          : [];
      }),
    ),
  );
}

function withDefaults(sent: JsonObject, range: Field, at?: Cursor): JsonObject {
  const limit = range.itemsAt('spec', 'limits').find((item) => item.at('type').text === 'Container');
  if (!limit) return sent;
  const defaults = {
    requests: amountsIn(limit.at('defaultRequest')),
    limits: amountsIn(limit.at('default')),
  };
  const notes: string[] = [];
  let pod = sent;
  for (const container of containersOf(fieldOf(sent))) {
    const who = `${isInitContainer(container) ? 'init ' : ''}container ${container.at('name').text}`;
    for (const side of ['requests', 'limits'] as const) {
      const list = container.at('resources', side);
      const missing = [...defaults[side].keys()].filter((name) => !list.at(name).isSet).toSorted();
      for (const name of missing) pod = withDefault(pod, list.at(name).address, defaults[side].get(name), at);
      if (missing.length > 0) notes.push(`${missing.join(', ')} ${NOUNS[side]} for ${who}`);
    }
  }
  return pod === sent ? pod : withDefault(pod, ANNOTATION, `LimitRanger plugin set: ${notes.join('; ')}`, at);
}

/** A Pod's resources change only by a resize, and what is being deleted is left alone. */
function rangesFor({ type, object, old, subresource, cluster, namespace }: Admission): Field[] {
  const isBounded = type.kind === 'Pod' && old ? subresource === 'resize' : !subresource;
  if (!object || !isBounded || valueAt(old, ['metadata', 'deletionTimestamp'])) return [];
  return cluster.list('LimitRange', namespace).map(fieldOf);
}

export const limitRanger: Plugin = {
  mutate(admission) {
    const { type, object, at } = admission;
    if (type.kind !== 'Pod' || !object) return undefined;
    return rangesFor(admission).reduce((pod, range) => withDefaults(pod, range, at), object);
  },
  validate(admission) {
    for (const range of rangesFor(admission)) {
      const breaches = range
        .itemsAt('spec', 'limits')
        .flatMap((limit) => breachesOf(limit, fieldOf(admission.object), admission.type.kind));
      const [first, ...more] = new Set(breaches.map(({ message }) => message));
      if (!first) continue;
      throw forbidden(admission, more.length > 0 ? `[${[first, ...more].join(', ')}]` : first, {
        plugin: 'LimitRanger',
        guard: { kind: 'LimitRange', name: range.at('metadata', 'name').text },
        addresses: addressesOf(breaches.flatMap(({ fields }) => fields)),
      });
    }
  },
};
