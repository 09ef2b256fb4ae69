import type { Json, Scalar } from './json.ts';
import { PatchError, type SourceRange } from './patch-error.ts';

const MIB = 1024 * 1024;

/** Past a limit, input is refused at once. The reasons are in docs/fidelity.md. */
export const LIMITS = {
  objectBytes: 8 * MIB,
  paneBytes: 64 * MIB,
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

export const tooLarge = (maxBytes: number, range?: SourceRange) =>
  new PatchError('limit-exceeded', `This is larger than the limit of ${maxBytes / MIB} MiB.`, { range });

export const tooManyObjects = () =>
  new PatchError(
    'limit-exceeded',
    `A release has a limit of ${LIMITS.releaseObjects.toLocaleString('en')} objects.`,
  );

/** Throws if, standing at `depth`, a value reaches past the nesting limit. */
export function requireShallow(value: Json, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= LIMITS.nesting) throw tooDeep();
  for (const child of Array.isArray(value) ? value : Object.values(value)) requireShallow(child, depth + 1);
}

/** Many documents may each stay under their own limit. `bytes` is what the aliases of one text stand for. */
export function requireRoom(bytes: number): number {
  if (bytes <= LIMITS.paneBytes) return bytes;
  const message = `The aliases of these documents expand to more than the limit of ${LIMITS.paneBytes / MIB} MiB.`;
  throw new PatchError('limit-exceeded', message);
}

function bytesAsJson(value: Scalar): number {
  if (typeof value !== 'string') return String(value).length;
  return /[^ !#-[\]-~]/.test(value)
    ? new TextEncoder().encode(JSON.stringify(value)).length
    : value.length + 2;
}

/** Adds up what copies would take if they were written out, and stops at the limit. */
export class Expansion {
  bytes = 0;
  #values = 0;
  readonly #cause: string;

  constructor(cause: string) {
    this.#cause = cause;
  }

  add(value: Json, depth = 0, range?: SourceRange): void {
    const isScalar = typeof value !== 'object' || value === null;
    this.#values++;
    this.bytes += isScalar ? bytesAsJson(value) : 2;
    if (this.#values > LIMITS.expandedValues) throw tooManyValues(this.#cause, range);
    if (this.bytes > LIMITS.objectBytes) {
      const message = `${this.#cause} expand to more than the limit of ${LIMITS.objectBytes / MIB} MiB as JSON.`;
      throw new PatchError('limit-exceeded', message, { range });
    }
    if (isScalar) return;
    if (depth >= LIMITS.nesting) throw tooDeep(range);
    const children = Array.isArray(value) ? value : Object.values(value);
    this.bytes += Math.max(children.length - 1, 0);
    if (!Array.isArray(value)) for (const key in value) this.bytes += bytesAsJson(key) + 1;
    for (const child of children) this.add(child, depth + 1, range);
  }
}

export function requireFewEnough(objects: number): void {
  if (objects > LIMITS.releaseObjects) throw tooManyObjects();
}

/** `1,234`. Loading a locale takes longer than answering for one object, so a small count does without. */
export const formatCount = (count: number): string =>
  count < 1000 ? String(count) : count.toLocaleString('en');
