import { isContainer, isPresent } from '../facts/values.ts';
import type { CaseField } from '../analysis.ts';
import type { FindingKind, Severity } from '../types.ts';
import { code, listOf, nameOf, namesOf } from '../wording.ts';
import type { Symptom } from './symptom.ts';

/** How a finding is filed and titled, unless its cause knows better. */
interface Heading {
  kind: FindingKind;
  severity: Severity;
  title: (fields: CaseField[]) => string;
}

export const MOST_QUIETLY_NAMED = 8;

const are = (fields: CaseField[]) => `${namesOf(fields)} ${fields.length > 1 ? 'are' : 'is'}`;

function lostTitle(fields: CaseField[]): string {
  const back = fields.filter(({ values }) => values.before === undefined);
  const gone = fields.filter(({ values }) => values.result === undefined);
  const overwritten = fields.filter(
    ({ values }) => values.before !== undefined && values.result !== undefined,
  );
  const change = (field: CaseField) =>
    `${nameOf(field)} goes from ${code(field.values.before)} back to ${code(field.values.result)}`;
  return [
    gone.length > 0 && `${are(gone)} gone`,
    overwritten.length > 0 && listOf(overwritten, change, 2),
    back.length > 0 && `${are(back)} back, though no longer in Live`,
  ]
    .filter(Boolean)
    .join('; ');
}

function notStoredTitle(fields: CaseField[]): string {
  const [first] = fields;
  if (!first || fields.length > 1) return `${namesOf(fields)} are not stored as you wrote them`;
  const { wants, result } = first.values;
  if (result === undefined) return `${nameOf(first)} is not stored`;
  if (isContainer(result)) return `${nameOf(first)} is not stored as you wrote it`;
  if (typeof wants === 'number' && result === String(wants))
    return `${nameOf(first)} is the text ${code(`"${result}"`)}, not the number ${code(wants)}`;
  return `${nameOf(first)} is ${code(result)}, not ${isPresent(wants) ? code(wants) : 'gone'}`;
}

const reset = (field: CaseField) =>
  `${nameOf(field)} goes from ${code(field.values.before)} to ${code(field.values.result)}`;

const refused = (title: string): Heading => ({ kind: 'refused', severity: 'error', title: () => title });

export const HEADINGS: Record<Symptom['is'], Heading> = {
  conflict: refused('Another field manager owns what you set'),
  fault: refused('The object is not valid'),
  error: refused('The request is refused'),
  lost: { kind: 'lost', severity: 'error', title: lostTitle },
  'left-behind': {
    kind: 'left-behind',
    severity: 'warning',
    title: (fields) => `${are(fields)} still there`,
  },
  'not-applied': { kind: 'not-applied', severity: 'warning', title: notStoredTitle },
  reset: { kind: 'not-applied', severity: 'info', title: (fields) => listOf(fields, reset, 2) },
  nulled: {
    kind: 'not-applied',
    severity: 'warning',
    title: (fields) =>
      listOf(fields, (field) => `${nameOf(field)} is ${code(field.values.result)}, not \`null\``, 2),
  },
  'filled-out': {
    kind: 'never-settles',
    severity: 'info',
    title: (fields) =>
      `${namesOf(fields)} will never be stored as you wrote ${fields.length > 1 ? 'them' : 'it'}`,
  },
  respelt: { kind: 'not-applied', severity: 'info', title: notStoredTitle },
  resent: {
    kind: 'never-settles',
    severity: 'info',
    title: (fields) => `A second run would send ${namesOf(fields)} again`,
  },
  'only-in-live': {
    kind: 'left-behind',
    severity: 'info',
    title: (fields) =>
      `If you meant to remove ${listOf(fields, nameOf, MOST_QUIETLY_NAMED)}: ${fields.length > 1 ? 'they stay' : 'it stays'}`,
  },
};
