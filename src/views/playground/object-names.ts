import type { ShownObject } from '../../report/types.ts';

/** A shorter one costs less room than it takes to explain. */
const SHORTEST_PREFIX = 8;
const FEWEST_SHARING = 3;
/** The characters that the narrowest list holds in a row. */
const FITTING = 24;

/** The beginning, up to a `-`, `.` or `:`, whose omission saves the most, such as a chart's full name. */
export function sharedPrefix(names: readonly string[]): string {
  if (names.every(({ length }) => length <= FITTING)) return '';
  const counts = new Map<string, number>();
  for (const name of names)
    for (const { index } of name.matchAll(/[-.:](?=.)/g)) {
      const prefix = name.slice(0, index + 1);
      if (prefix.length >= SHORTEST_PREFIX) counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
    }
  const shared = [...counts].filter(([, count]) => count >= Math.max(FEWEST_SHARING, names.length / 3));
  return shared.toSorted(([a, ofA], [b, ofB]) => b.length * ofB - a.length * ofA)[0]?.[0] ?? '';
}

/** The objects whose row has every word of the filter. */
export function matching(objects: readonly ShownObject[], filter: string): ShownObject[] {
  const words = filter.toLowerCase().split(/[\s/]+/);
  return objects.filter(({ kind, namespace = '', name, fate, remarks }) => {
    const row = `${kind} ${namespace} ${name} ${fate} ${remarks}`.toLowerCase();
    return words.every((word) => row.includes(word));
  });
}
