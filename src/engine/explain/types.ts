import type { Case, Role } from '../case/types.ts';
import type { Address, Path } from '../value/path.ts';
import type { Decision } from '../value/trace.ts';

// In every sentence here, `backticks` mark code. Nothing else is markup.

/** A position in one of a case's documents. `before` is Live as the Result's diff shows it. */
export interface Place {
  role: Role | 'before';
  path: Path;
}

export type DirectiveKind =
  | '$patch'
  | '$deleteFromPrimitiveList'
  | '$setElementOrder'
  | '$retainKeys'
  | 'null';

/** A directive or deleting `null` in a patch, and what it does to this object. */
export interface DirectiveNote {
  kind: DirectiveKind;
  path: Path;
  message: string;
}

/** The same field in each document, and the rule that put it there or took it out. */
export interface Linked {
  address: Address;
  places: Place[];
  message: string;
  source?: Decision['source'];
}

export type FindingKind =
  | 'refused'
  | 'warned'
  | 'lost'
  | 'left-behind'
  | 'not-applied'
  | 'reordered'
  | 'never-settles'
  | 'unsafe-in-a-race'
  | 'restarts-pods'
  | 'drift'
  | 'uncertain';

export type Severity = 'error' | 'warning' | 'info';

/** A change to the case, offered only once the engine has shown that it helps and is safe. */
export interface Fix {
  label: string;
  /** Overlays the case. `patch: undefined` goes back to the generated patch. */
  change: Partial<Case>;
  /** What is given up for it, or must be done beside it. */
  cost?: string;
}

/** The answer where it turns on owners that Live does not show. */
export interface Depends {
  /** The fields whose owners decide. */
  fields: Address[];
  /** One for each reading. The first is the one that the run shows. */
  outcomes: { assumption: string; code: number; summary: string }[];
  /** Prints Live with its owners. */
  command: string;
}
