import type { PrintedReport } from '../report/printed/types.ts';

/** The first three are severities, the gravest first. */
export const FAILURES = ['error', 'warning', 'info', 'unchecked', 'change'] as const;
export type Failure = (typeof FAILURES)[number];

function reaches({ findings, objects, totals }: PrintedReport, failure: Failure): boolean {
  if (failure === 'unchecked') return objects.some(({ unchecked }) => unchecked.length > 0);
  if (failure === 'change') return totals.create + totals.update + totals.delete > 0;
  return [...findings, ...objects.flatMap((object) => object.findings)].some(
    ({ severity }) => FAILURES.indexOf(severity) <= FAILURES.indexOf(failure),
  );
}

export const exitCodeOf = (report: PrintedReport, failOn: readonly Failure[]): 0 | 1 =>
  report.succeeded && !failOn.some((failure) => reaches(report, failure)) ? 0 : 1;
