import { jsonEqual } from '../../value/json.ts';
import type { CaseField, Analysis } from '../analysis.ts';
import { namesOf } from '../wording.ts';
import type { Candidate } from './candidate.ts';
import { withFields } from './documents.ts';
import { dropFromWritten, patchTowards, readAgain, writeAsLive } from './edits.ts';

/** Stops naming what your file only repeats, and so leaves it to others. */
function withdrawals(analysis: Analysis, fields: CaseField[]): (Candidate | undefined)[] {
  const named = [...new Set(fields.map((field) => analysis.sweepOver(field)?.field ?? field))];
  if (!named.every(({ values }) => values.wants !== undefined && jsonEqual(values.was, values.wants)))
    return [];
  const cost = `Your file no longer manages ${namesOf(named)}.`;
  const only = named.map(({ address }) => address);
  const terms = { cost, only, leaves: 'as-live', accepts: 'left-behind' } as const;
  return [dropFromWritten(analysis, 'Take it out of the file', named, terms)];
}

/** The ways to keep these fields as Live has them. */
export const restorations =
  (analysis: Analysis) =>
  (fields: CaseField[]): (Candidate | undefined)[] => {
    if (analysis.isDeclarative) {
      const cost = 'Your file then holds their value, and sets it back if they change it again.';
      return [...withdrawals(analysis, fields), writeAsLive(analysis, 'Use Live’s value', fields, { cost })];
    }
    const kept = withFields(analysis, 'result', fields, ({ values }) => values.before);
    return [analysis.isOwnPatch ? patchTowards(analysis, 'Keep it in the patch', kept) : readAgain(analysis)];
  };
