import { ALL_KINDS, COMMON_PARTS, type Parts } from '../engine/internal.ts';
import { LazyParts } from '../report/lazy-parts.ts';

const lazy = new LazyParts(COMMON_PARTS);

/** Reading files needs only the common parts. The rest, such as guards, CEL and a tool's rules, come inside `withParts`. */
export const PARTS: Parts = { ...ALL_KINDS, get: (part) => lazy.get(part) };

/** The task may start several times, so it must read no input and print nothing. */
export const withParts = <T>(task: () => T): Promise<Awaited<T>> => lazy.run(task);
