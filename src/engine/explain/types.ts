import type { Case, CaseOutcome, Role, Strategy } from '../case/types.ts';
import type { Address } from '../value/address.ts';
import type { Json } from '../value/json.ts';
import type { Path } from '../value/path.ts';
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
  | 'lost'
  | 'left-behind'
  | 'not-applied'
  | 'reordered'
  | 'never-settles'
  | 'unsafe-in-a-race'
  | 'restarts-pods'
  | 'drift'
  | 'uncertain';

/** A change to the case, offered only once the engine has shown that it helps. */
export interface Fix {
  label: string;
  /** Overlays the case. `patch: undefined` goes back to the generated patch. */
  change: Partial<Case>;
}

/** Names a finding's cause. */
export type FindingCode = FindingKind;

export interface Finding<Code extends string = FindingCode> {
  code: Code;
  kind: FindingKind;
  severity: 'error' | 'warning' | 'info';
  title: string;
  message: string;
  address?: Address;
  places: Place[];
  /** A command or snippet to copy. */
  snippet?: string;
  fixes: Fix[];
  /** Adds a second writer, to show the damage of a race. */
  demonstration?: Fix;
}

export interface Explanation {
  /** What changed, in a sentence. */
  summary: string;
  /** Most serious first. */
  findings: Finding[];
}

export interface Comparison {
  /** Which strategies do what was meant, in a sentence. */
  summary: string;
  rows: { strategy: Strategy; outcome: CaseOutcome; findings: Finding[]; group?: number }[];
  /** The fields in which the groups' results differ, with each group's value. */
  differences: { address: Address; values: (Json | undefined)[] }[];
}
