import type { Cause } from '../../server/refusal.ts';
import type { Fault } from '../../validation/faults.ts';
import type { CaseField } from '../analysis.ts';

/** How one field of an accepted request departs from what was meant. */
export type Departure =
  /** Live's value is gone or overwritten, or what Live had dropped is back, and you asked for none of it. */
  | 'lost'
  /** You removed it, and it is still there. */
  | 'left-behind'
  /** You set it, and something else is stored. */
  | 'not-applied'
  /** You removed it, and the server put another value in its place. */
  | 'reset'
  /** You wrote `null`, and a value is stored for it. */
  | 'nulled'
  /** A list is stored with more in its items than you wrote. */
  | 'filled-out'
  /** What is stored means the same as what you set, and is written otherwise. */
  | 'respelt'
  /** A second run would send it again. */
  | 'resent'
  /** You did not name it, and it stays. */
  | 'only-in-live';

/** Something that calls for an explanation. It says what happened, and nothing of why. */
export type Symptom =
  | { is: Departure; field: CaseField }
  | { is: 'conflict'; field?: CaseField }
  /** Validation refused the object. `field` is the fault's own or, unless `isExact`, the nearest that holds it. */
  | { is: 'fault'; field: CaseField; isExact: boolean; fault: Fault }
  /** The request failed before validation. `operation` is the one at fault in a JSON Patch. */
  | { is: 'error'; field?: CaseField; error: Partial<Cause>; operation?: number };
