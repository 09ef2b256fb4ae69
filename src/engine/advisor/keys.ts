import type { JsonObject } from '../value/json.ts';
import { listAt, valueAt } from '../value/path.ts';
import { isScalarType, propertiesOf } from './nodes.ts';

/** Names that usually identify an item, the likeliest first. */
const NATURAL = [
  /^name$/,
  /^(?:key|id|uid)$/,
  /^type$/,
  /^(?:containerPort|port)$/,
  /^(?:host|hostname|path|mountPath|ip|url)$/,
  /[a-z](?:Name|Id|ID|Key)$/,
];

export interface KeyCandidate {
  name: string;
  isNatural: boolean;
  /** It is required or has a default, as the server demands of a key. */
  isReady: boolean;
}

export const looksInjected = (name: string): boolean => name.startsWith('index');

export const isReadyKey = (list: JsonObject, name: string): boolean =>
  listAt(list, ['items', 'required']).includes(name) ||
  (valueAt(list, ['items', 'properties', name, 'default']) ?? undefined) !== undefined;

/** The scalar fields of a list's items, the likeliest keys first. */
export function keyCandidates(list: JsonObject): KeyCandidate[] {
  const rank = (name: string) =>
    (NATURAL.findIndex((pattern) => pattern.test(name)) + NATURAL.length + 1) % (NATURAL.length + 1);
  return propertiesOf(list['items'])
    .filter(([, schema]) => isScalarType(schema) && !schema['x-kubernetes-preserve-unknown-fields'])
    .map(([name]) => ({ name, isNatural: rank(name) < NATURAL.length, isReady: isReadyKey(list, name) }))
    .sort(
      (a, b) =>
        Number(b.isNatural) - Number(a.isNatural) ||
        Number(b.isReady) - Number(a.isReady) ||
        rank(a.name) - rank(b.name),
    );
}
