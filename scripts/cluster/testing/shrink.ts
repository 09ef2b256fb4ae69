import { withValueAt } from '../../../src/engine/internal.ts';

const NAMES_THE_OBJECT = /^steps,\d+,(?:\w+$|object,(?:apiVersion|kind|metadata|metadata,name)$)/;

function* pathsIn(value, path) {
  if (typeof value !== 'object' || value === null) return;
  const keys = Array.isArray(value) ? [...value.keys()].reverse() : Object.keys(value);
  for (const key of keys) yield [...path, key];
  for (const key of keys) yield* pathsIn(value[key], [...path, key]);
}

/** Takes steps, then fields, out of a timeline for as long as it still fails. */
export async function shrink(timeline, stillFails, budget = 300) {
  const tried = new Set();
  for (let smallest = timeline; ;) {
    const path = [...pathsIn(smallest.steps, ['steps'])].find(
      (each) => !tried.has(String(each)) && !NAMES_THE_OBJECT.test(String(each)),
    );
    if (!path || budget-- === 0) return smallest;
    tried.add(String(path));
    const smaller = withValueAt(smallest, path, undefined);
    if (await stillFails(smaller).catch(() => false)) smallest = smaller;
  }
}
