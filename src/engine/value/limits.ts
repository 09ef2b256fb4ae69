import type { Json } from './json.ts';
import { PatchError, type SourceRange } from './patch-error.ts';

const MIB = 1024 * 1024;

/** Past a limit, input is refused at once. The reasons are in docs/fidelity.md. */
export const LIMITS = {
  paneBytes: 8 * MIB,
  bundleBytes: 64 * MIB,
  linkBytes: 32 * MIB,
  nesting: 256,
  expandedValues: 2_000_000,
  releaseObjects: 2000,
  timelineSteps: 500,
} as const;

export const tooDeep = (range?: SourceRange) =>
  new PatchError('limit-exceeded', `This is nested deeper than the limit of ${LIMITS.nesting} levels.`, {
    range,
  });

export const tooManyValues = (cause: string, range?: SourceRange) =>
  new PatchError('limit-exceeded', `${cause} expand to more than the limit of 2 million values.`, { range });

export const tooLarge = (maxBytes: number) =>
  new PatchError('limit-exceeded', `This is larger than the limit of ${maxBytes / MIB} MiB.`);

/** How many values this is. Throws if, standing at `depth`, it reaches past the nesting limit. */
export function countValues(value: Json, depth = 0): number {
  if (typeof value !== 'object' || value === null) return 1;
  if (depth >= LIMITS.nesting) throw tooDeep();
  let count = 1;
  for (const child of Array.isArray(value) ? value : Object.values(value))
    count += countValues(child, depth + 1);
  return count;
}
