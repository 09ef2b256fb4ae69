import type { Part } from '../value/part.ts';
import type { compileRule } from './rule.ts';
import type { Runtime } from './runtime.ts';

/* The two heavy libraries are parts, so that only a request that needs one loads it. */

export const CEL: Part<typeof compileRule> = { load: async () => (await import('./rule.ts')).compileRule };
export const RE2: Part<Runtime['pattern']> = { load: async () => (await import('./re2.ts')).compilePattern };
