import { ALL_PARTS, type Part, type Parts } from '../engine/internal.ts';
import { RELEASES } from '../report/case.ts';
import { createReportCache } from '../report/cache.ts';
import { lazyParts } from './parts.ts';

/** Tests call tasks directly, and so need every part at hand. */
const everyPart = (releases: unknown): Parts => ({
  ...ALL_PARTS,
  get: <T>(part: Part<T>) => (part === RELEASES ? (releases as T) : ALL_PARTS.get(part)),
});

/** This thread's caches. */
export const cache = createReportCache(import.meta.env.SSR ? everyPart(await RELEASES.load()) : lazyParts);
