import type { Address, Path, Selector } from './path.ts';
import type { Json } from './json.ts';
import { PatchError } from './patch-error.ts';

/** Why a diff wrote an entry, or why applying one changed the object. */
export type Rule =
  /** A scalar, or a value that was not there, is written. */
  | 'set'
  /** A `null`, or a `remove` operation, takes a field out. */
  | 'remove'
  /** A list is taken whole: it has no merge key, or this patch type knows none. */
  | 'replace-list'
  /** A map is taken whole because the schema says so. */
  | 'replace-map'
  | 'merge-item'
  | 'add-item'
  /** A JSON Patch operation names a list item by its position. */
  | 'by-index'
  | 'move'
  | 'copy'
  | 'test'
  | 'patch-delete'
  | 'patch-replace'
  | 'delete-from-primitive-list'
  | 'set-element-order'
  | 'retain-keys'
  /** Several items share a merge key, so an entry meant for one reaches another. */
  | 'duplicate-merge-key'
  /** Kubernetes has no single answer here. */
  | 'undetermined'
  /** Apply removes a field that its manager stopped naming. */
  | 'prune'
  /** Apply keeps a field that its manager stopped naming, because another owns it too. */
  | 'keep-shared'
  | 'take-ownership'
  | 'share-ownership'
  // What the server does around the merge.
  | 'drop-unknown'
  /** The field belongs to a feature whose gate is off by default. */
  | 'drop-gated'
  | 'drop-empty'
  | 'canonicalize'
  | 'mirror-twin'
  | 'move-string-data'
  | 'default'
  | 'allocate'
  | 'ignore-other-subresource';

export interface Decision {
  stage: 'diff' | 'patch' | 'server';
  rule: Rule;
  /** The field of the object that the decision is about. */
  address: Address;
  /** The entry of the patch that a diff wrote, or that applying it read. */
  patchPath?: Path;
  /** Which half of a three-way diff wrote the entry. */
  source?: 'original-to-modified' | 'live-to-modified';
  /** The list's merge key, where one was used. */
  mergeKey?: string;
  /** What the decision took out or overwrote: values, items or field names. */
  removed?: Json[];
  /** The other field managers involved. */
  managers?: string[];
}

/** Something that a real server would have checked in this request, and the model did not. */
export interface Unchecked {
  reason: string;
  address?: Address;
}

export type Trace = (decision: Decision) => void;

export interface Traced {
  trace?: Trace;
}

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

  into(...selectors: Selector[]): Cursor {
    return new Cursor(this.#trace, this.#origin, [...this.address, ...selectors]);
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
