import type { Json } from '../../value/json.ts';
import { listAt } from '../../value/path.ts';
import { writersOf } from '../facts/owners.ts';
import { departuresOf } from '../symptoms/departures.ts';
import { MOST_QUIETLY_NAMED } from '../symptoms/headings.ts';
import { perAnalysis, Analysis, type CaseField } from '../analysis.ts';
import { nameOf, namesOf } from '../wording.ts';
import { amended, type Candidate } from './candidate.ts';
import { withFields } from './documents.ts';
import { patchTowards, setInWritten } from './edits.ts';
import { testsFor } from './guards.ts';

/** The request as it would have gone, and what it would have lost. */
const harmOf = perAnalysis((analysis) => {
  const accepted = analysis.isRefused ? new Analysis(analysis.run, { asIfAccepted: true }) : analysis;
  return {
    accepted,
    lost: departuresOf(accepted).flatMap(({ is, field }) => (is === 'lost' ? [field] : [])),
  };
});

/** The result less these fields. A patch towards it would pass any loss off as meant, so what is lost is put back. */
function resultWithout(analysis: Analysis, fields: CaseField[]): Json | undefined {
  const { accepted, lost } = harmOf(analysis);
  const going = fields.flatMap(({ address }) => accepted.root.find(address, 'result') ?? []);
  return withFields(accepted, 'result', [...lost, ...going], (field) =>
    going.includes(field) ? undefined : field.values.before,
  );
}

/** Only a JSON Patch can name one item of a list that other patches replace whole. A `test` makes sure of each. */
function byPosition(analysis: Analysis, label: string, items: CaseField[], desired: Json | undefined) {
  const candidate = patchTowards(analysis, label, desired, 'json-patch');
  const patch = [...items.flatMap(testsFor), ...listAt(candidate?.change.patch, [])];
  return candidate && { ...candidate, change: { ...candidate.change, patch } };
}

/** The ways to say outright that these fields must go, the least disruptive first. */
export function removals(analysis: Analysis, fields: CaseField[], label?: string): (Candidate | undefined)[] {
  const takesNull =
    analysis.patchType?.endsWith('merge-patch') &&
    (analysis.isDeclarative || analysis.isOwnPatch) &&
    !fields.some(({ isItem }) => isItem) &&
    // A map that a file has only for the `null` is recorded as yours, and goes whole when you take it out again.
    (analysis.isOwnPatch || fields.every(({ parent }) => parent?.values.wants !== undefined));
  const desired = resultWithout(analysis, fields);
  const writers = writersOf(analysis, fields);
  return [
    takesNull ? setInWritten(analysis, label ?? 'Add an explicit `null`', fields, () => null) : undefined,
    patchTowards(analysis, label ?? 'Remove it with a patch', desired),
    fields.some(({ isItem }) => isItem)
      ? byPosition(analysis, label ?? 'Remove it with a JSON Patch', fields, desired)
      : undefined,
  ].map((candidate) =>
    amended(candidate, {
      only: fields.map(({ address }) => address),
      leaves: 'gone',
      accepts: 'unsafe-in-a-race',
      goal: `remove ${namesOf(fields)}`,
      cost:
        [candidate?.cost, writers && `${writers} wrote it, and may put it back.`].filter(Boolean).join(' ') ||
        undefined,
    }),
  );
}

/** One fix for all that you removed, or one for each field that you may have meant to. */
export const removalsFor = (analysis: Analysis, symptom: string) => (fields: CaseField[]) => {
  if (symptom !== 'only-in-live') return removals(analysis, fields);
  const singly = fields
    .slice(0, MOST_QUIETLY_NAMED)
    .flatMap((field) => removals(analysis, [field], `Remove ${nameOf(field)}`));
  // Some can only go together, as a volume and its mount.
  return fields.length > 1 && fields.length <= MOST_QUIETLY_NAMED
    ? [...singly, ...removals(analysis, fields, 'Remove them all')]
    : singly;
};
