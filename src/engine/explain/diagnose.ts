import type { Cause, Reason } from './causes/cause.ts';
import { CAUSES, FINDING_CODES, type FindingCode } from './causes/index.ts';
import type { Finding } from './finding.ts';
import type { Offer } from './fixes/candidate.ts';
import { groupBy } from './grouping.ts';
import { perAnalysis, type CaseField, type Analysis } from './analysis.ts';
import { HEADINGS } from './symptoms/headings.ts';
import { symptomsOf } from './symptoms/index.ts';
import type { Symptom } from './symptoms/symptom.ts';
import type { FindingKind, Severity } from './types.ts';

/** A finding before its fixes have been tried. */
export interface Issue extends Omit<Finding, 'address' | 'places' | 'fixes'> {
  fields: CaseField[];
  /** Those of them that show what its kind says, where one cause has several effects. */
  foremost: CaseField[];
  /** The JSON Patch operation at fault. */
  operation?: number;
  candidates: () => Offer[];
}

const MOST_EVIDENCE = 3;
const SEVERITIES: Severity[] = ['error', 'warning', 'info'];
const MISSES: FindingKind[] = ['refused', 'lost', 'left-behind', 'not-applied', 'reordered'];
const KINDS: FindingKind[] = [
  ...MISSES,
  'never-settles',
  'unsafe-in-a-race',
  'drift',
  'restarts-pods',
  'uncertain',
];

/** The findings that mean that the result is not what was meant. */
export const isMiss = ({ kind, severity }: Pick<Finding, 'kind' | 'severity'>): boolean =>
  severity !== 'info' && MISSES.includes(kind);

/** A cause's reason, and the symptom that it is for unless it is an observation. */
interface Account {
  code: FindingCode;
  reason: Reason;
  symptom?: Symptom;
}

function accountFor(analysis: Analysis, symptom: Symptom): Account {
  for (const cause of CAUSES as readonly Cause<FindingCode>[]) {
    const reason = cause.symptoms?.includes(symptom.is) ? cause.explain?.(analysis, symptom) : undefined;
    if (reason) return { code: cause.code, reason, symptom };
  }
  throw new Error('The unknown cause takes every symptom.');
}

const fieldsOf = (accounts: Account[]) => [
  ...new Set(
    accounts.flatMap(({ reason, symptom }) => reason.fields ?? (symptom?.field ? [symptom.field] : [])),
  ),
];

const headingOf = ({ symptom }: Account) => HEADINGS[symptom?.is ?? 'error'];
const severityOf = (account: Account) => account.reason.severity ?? headingOf(account).severity;
const written = (text: Reason['title'], fields: CaseField[]) =>
  typeof text === 'function' ? text(fields) : text;

function toIssue(accounts: [Account, ...Account[]]): Issue {
  const [worst] = accounts.sort(
    (a, b) => SEVERITIES.indexOf(severityOf(a)) - SEVERITIES.indexOf(severityOf(b)),
  );
  const { code, reason, symptom } = worst;
  const { snippet, outcomes, demonstration } = reason;
  const fields = fieldsOf(accounts);
  const evidence = [...new Set(accounts.flatMap((account) => account.reason.evidence ?? []))].slice(
    0,
    MOST_EVIDENCE,
  );
  const titles = () =>
    groupBy(accounts, (account) => account.symptom?.is ?? '').map((alike) =>
      headingOf(alike[0]).title(fieldsOf(alike)),
    );
  return {
    code,
    kind: reason.kind ?? headingOf(worst).kind,
    severity: severityOf(worst),
    title: written(reason.title, fields) ?? titles().join('; '),
    message: [reason.message, reason.about?.(fields), ...evidence].filter(Boolean).join(' '),
    ...((reason.quiet ?? symptom?.is === 'only-in-live') && { quiet: true }),
    ...(snippet !== undefined && { snippet }),
    ...(outcomes && { outcomes }),
    demonstration,
    fields,
    foremost: fieldsOf(accounts.filter((account) => account.symptom?.is === symptom?.is)),
    operation: symptom?.is === 'error' ? symptom.operation : undefined,
    candidates: () => reason.candidates?.(fields) ?? [],
  };
}

/** One field can break several checks. The most particular cause speaks for it, at the innermost place. */
function withoutEchoes(accounts: Account[]): Account[] {
  const faults = accounts.filter(({ symptom }) => symptom?.is === 'fault');
  const isEcho = (account: Account) => {
    const earlier = faults.filter(
      ({ code }) => FINDING_CODES.indexOf(code) < FINDING_CODES.indexOf(account.code),
    );
    const [blamed, own] = [fieldsOf(earlier), fieldsOf([account])];
    const deeper = fieldsOf(faults.filter(({ code }) => code === account.code)).flatMap(({ lineage }) =>
      lineage.slice(1),
    );
    return (
      own.length > 0 &&
      own.every((field) => deeper.includes(field) || field.lineage.some((holder) => blamed.includes(holder)))
    );
  };
  const echoes = new Set(faults.filter(isEcho));
  return accounts.filter((account) => !echoes.has(account));
}

const rank = ({ severity, kind }: Issue) => SEVERITIES.indexOf(severity) * KINDS.length + KINDS.indexOf(kind);

/** Everything worth saying about a run, the worst first. */
export const diagnose = perAnalysis((analysis): Issue[] => {
  const symptoms = symptomsOf(analysis);
  const accounts = withoutEchoes(symptoms.map((symptom) => accountFor(analysis, symptom)));
  const observations = CAUSES.flatMap((cause) =>
    [cause.observe?.(analysis, symptoms) ?? []]
      .flat()
      .map((reason): [Account] => [{ code: cause.code, reason }]),
  );
  const sameCause = ({ code, reason, symptom }: Account) =>
    `${code} ${symptom?.is === 'only-in-live'} ${reason.message}`;
  return [...groupBy(accounts, sameCause), ...observations].map(toIssue).sort((a, b) => rank(a) - rank(b));
});
