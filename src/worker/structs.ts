import { first, kinds, version } from 'virtual:first-structs';
import type { Part, Struct } from '../engine/internal.ts';
import { lazyParts } from './parts.ts';

export { kinds, version };

const REST: Part<Record<string, Struct>> = {
  load: async () => (await import('virtual:other-structs')).default,
};

/** The first structs refer to no others, so a schema is never left half made by a fetch. */
export const structNamed = (name: string): Struct | undefined => first[name] ?? lazyParts.get(REST)[name];
