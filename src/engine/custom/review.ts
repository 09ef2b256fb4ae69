import type { Unchecked } from '../value/unchecked.ts';
import type { Runtime } from './engines.ts';
import { Undecided } from './meter.ts';
import type { Site } from './site.ts';

/** What a pass over the object needs, and where it leaves what is no fault. */
export interface Review {
  runtime: Runtime;
  unchecked: Unchecked[];
  warnings: string[];
}

/** Runs one check. If it cannot be decided, returns what to say of that. */
export function attemptCheck(what: string, { field }: Pick<Site, 'field'>, check: () => void): Unchecked[] {
  try {
    check();
    return [];
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    return [{ reason: `${what} is not checked, as ${error.message}.`, address: field.address }];
  }
}
