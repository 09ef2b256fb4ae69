import type { Offer } from '../fixes/candidate.ts';
import type { CaseField, Analysis } from '../analysis.ts';
import type { Symptom } from '../symptoms/symptom.ts';
import type { Depends, FindingKind, Fix, Severity } from '../types.ts';

/** A cause's account of a symptom. What it leaves out comes from the symptom. */
export interface Reason {
  /** Symptoms with the same cause and the same message make one finding. */
  message: string;
  /** Follows the message, and speaks of all the finding's fields. */
  about?: (fields: CaseField[]) => string;
  /** What this one symptom adds to that. */
  evidence?: string;
  title?: string | ((fields: CaseField[]) => string);
  kind?: FindingKind;
  severity?: Severity;
  quiet?: boolean;
  /** Where the trouble lies, if not where it shows. */
  fields?: CaseField[];
  snippet?: string;
  outcomes?: Depends['outcomes'];
  demonstration?: Fix;
  /** Changes that might help. Each is run, and offered only if it is safe. */
  candidates?: (fields: CaseField[]) => Offer[];
}

/** A remark on a run as a whole. */
export type Observation = Reason & Required<Pick<Reason, 'title' | 'kind' | 'severity'>>;

type Shown<Name extends Symptom['is']> = Symptom & { is: Name };

export interface Cause<Code extends string = string, Name extends Symptom['is'] = Symptom['is']> {
  code: Code;
  /** The symptoms that it can account for. */
  symptoms?: readonly Name[];
  /** Undefined unless the run holds evidence that this cause is at work. */
  explain?(analysis: Analysis, symptom: Shown<Name>): Reason | undefined;
  /** For a cause that shows in no one field's fate. */
  observe?(analysis: Analysis, symptoms: readonly Symptom[]): Observation[] | Observation | undefined;
}

export const cause = <const Code extends string, const Name extends Symptom['is'] = never>(
  definition: Cause<Code, Name>,
): Cause<Code> => definition as Cause<Code>;
