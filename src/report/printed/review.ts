// What a reviewer should read once: a change that many objects share, and a generated object whose hash changed.
import {
  code,
  compactJson,
  differencesBetween,
  isBookkeeping,
  isObject,
  locate,
  withValueAt,
  type Json,
  type Planned,
} from '../../engine/internal.ts';
import { diffOf } from './diff.ts';
import type { Review } from './types.ts';

const FEWEST_SHARING = 3;
/** The end that kustomize gives a generated name. */
const HASH = /-[2456789bcdfghkmt]{10}$/;

const isBrief = (value: Json | undefined) =>
  (typeof value !== 'object' || value === null) && !(typeof value === 'string' && /\n|.{80}/.test(value));

/** An object's changes of one short value each, by the same words wherever in it the field is. */
function simpleChanges({ change, before, after, run }: Planned) {
  if (change !== 'update' || !isObject(before) || !isObject(after)) return [];
  const differences = differencesBetween(before, after, run?.type?.schema ?? {});
  return differences.flatMap(({ address, live: was, wanted: now }) => {
    const [holder, field] = address.slice(-2);
    const parent = locate(before, address.slice(0, -1));
    if (typeof field !== 'string' || !parent || !isBrief(was) || !isBrief(now) || isBookkeeping({ address }))
      return [];
    const subject =
      holder === 'labels'
        ? `The label ${code(field)}`
        : holder === 'annotations'
          ? `The annotation ${code(field)}`
          : code(field);
    const words =
      was === undefined
        ? `${subject} is set to ${code(now)}`
        : now === undefined
          ? `${subject} is removed`
          : `${subject} goes from ${code(was)} to ${code(now)}`;
    return [{ key: compactJson([subject, was ?? null, now ?? null]), words, path: [...parent, field], now }];
  });
}

function sharedChanges(objects: readonly Planned[]): [Planned, Review][] {
  const changes = objects.map((object) => [object, simpleChanges(object)] as const);
  const counts = new Map<string, number>();
  for (const [, own] of changes)
    for (const key of new Set(own.map((change) => change.key))) counts.set(key, (counts.get(key) ?? 0) + 1);
  return changes.flatMap(([object, own]): [Planned, Review][] => {
    const shared = own.filter(({ key }) => (counts.get(key) ?? 0) >= FEWEST_SHARING);
    if (shared.length === 0) return [];
    const rest = shared.reduce(
      (before, { path, now }) => withValueAt(before, path, now) ?? before,
      object.before,
    );
    const isAllShared =
      isObject(rest) &&
      isObject(object.after) &&
      differencesBetween(rest, object.after, {}).every(isBookkeeping);
    const diff = isAllShared ? [] : diffOf(rest, object.after, true);
    return [[object, { shared: [...new Set(shared.map(({ words }) => words))], diff }]];
  });
}

function regenerated(objects: readonly Planned[]): [Planned, Review][] {
  const generated = objects.filter(
    ({ kind, name }) => (kind === 'ConfigMap' || kind === 'Secret') && HASH.test(name),
  );
  const stemOf = ({ kind, namespace, name }: Planned) => [kind, namespace, name.replace(HASH, '')].join('/');
  // Live may also keep older ones, which Original does not have.
  const isLeaving = ({ sources, before }: Planned) =>
    sources.modified === undefined && sources.original !== undefined && before !== null;
  const leaving = new Map(generated.filter(isLeaving).map((object) => [stemOf(object), object]));
  return generated.flatMap((object): [Planned, Review][] => {
    const old = object.change === 'create' ? leaving.get(stemOf(object)) : undefined;
    if (!old || (old.change !== 'delete' && old.change !== 'keep')) return [];
    const replaces = { name: old.name, isDeleted: old.change === 'delete' };
    return [
      [object, { replaces, diff: diffOf(old.before, object.after, true) }],
      [old, { isReplaced: true, diff: [] }],
    ];
  });
}

export const reviewsOf = (objects: readonly Planned[]): Map<Planned, Review> =>
  new Map([...sharedChanges(objects), ...regenerated(objects)]);
