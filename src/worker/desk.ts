import { ALL_PARTS } from '../engine/internal.ts';
import { createDesk } from '../report/desk.ts';
import { LazyParts } from './parts.ts';

export const lazyParts = new LazyParts();

/** This thread's caches. Tests call tasks directly, and so need every part at hand. */
export const desk = createDesk(import.meta.env.SSR ? ALL_PARTS : lazyParts);
