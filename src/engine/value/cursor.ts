import type { Address, Selector } from './address.ts';
import { PatchError } from './patch-error.ts';
import type { Decision, Rule, Trace } from './trace.ts';

type Origin = Pick<Decision, 'stage' | 'source'>;
type Details = Omit<Decision, 'stage' | 'rule' | 'address' | 'source'>;

/** Where an algorithm is in the object. It exists only while tracing, so `at?.` is all that tracing costs otherwise. */
export class Cursor {
  readonly #trace: Trace;
  readonly #origin: Origin;
  readonly address: Address;

  constructor(trace: Trace, origin: Origin, address: Address = []) {
    this.#trace = trace;
    this.#origin = origin;
    this.address = address;
  }

  into(selector: Selector): Cursor {
    return new Cursor(this.#trace, this.#origin, [...this.address, selector]);
  }

  from(source: Decision['source']): Cursor {
    return new Cursor(this.#trace, { ...this.#origin, source }, this.address);
  }

  report(rule: Rule, details?: Details): void {
    this.#trace({ ...this.#origin, rule, address: this.address, ...details });
  }
}

export const cursorFor = (trace: Trace | undefined, stage: Decision['stage']) =>
  trace && new Cursor(trace, { stage });

/** Runs an algorithm. One that fails untraced is run again with a cursor, so that its error names the place. */
export function withCursor<T>(
  trace: Trace | undefined,
  stage: Decision['stage'],
  run: (at?: Cursor) => T,
): T {
  if (trace) return run(new Cursor(trace, { stage }));
  try {
    return run();
  } catch (error) {
    if (!(error instanceof PatchError) || error.path) throw error;
    return run(new Cursor(() => {}, { stage }));
  }
}
