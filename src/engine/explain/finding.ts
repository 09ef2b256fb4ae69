import type { CaseOutcome, Strategy } from '../case/types.ts';
import type { Address } from '../value/path.ts';
import type { Json } from '../value/json.ts';
import type { FindingCode } from './causes/index.ts';
import type { Depends, FindingKind, Fix, Place, Severity } from './types.ts';

export interface Finding<Code extends string = FindingCode> {
  /** Names the cause, and keeps its meaning from release to release. */
  code: Code;
  kind: FindingKind;
  severity: Severity;
  /** Nothing is known to be wrong: it answers a question that the user may have. */
  quiet?: boolean;
  title: string;
  message: string;
  address?: Address;
  places: Place[];
  /** A command or snippet to copy. */
  snippet?: string;
  /** What happens under each reading of the owners. */
  outcomes?: Depends['outcomes'];
  fixes: Fix[];
  /** Adds a second writer, to show the damage of a race. */
  demonstration?: Fix;
}

export interface Explanation {
  /** What changed, in a sentence. */
  summary: string;
  /** Beside a long summary, one that counts the fields that it has no room to name. */
  brief?: string;
  /** Most serious first. */
  findings: Finding[];
  /** How many more findings there are, if the list is cut. */
  more?: number;
  /** Present if the answer turns on owners that Live does not show. */
  depends?: Depends;
}

export interface Comparison {
  /** Which strategies do what was meant, in a sentence. */
  summary: string;
  rows: { strategy: Strategy; outcome: CaseOutcome; findings: Finding[]; group?: number }[];
  /** The fields in which the groups' results differ, with each group's value. */
  differences: { address: Address; values: (Json | undefined)[] }[];
}
