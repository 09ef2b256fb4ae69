import { shortfallOf } from '../engine/internal.ts';
import { isRemoved } from '../report/printed/outline.ts';
import type { PrintedReport } from '../report/printed/types.ts';

/** The first three are severities, the gravest first. */
export const FAILURES = ['error', 'warning', 'info', 'unchecked', 'change', 'delete'] as const;
export type Failure = (typeof FAILURES)[number];

function reaches({ findings, objects, totals }: PrintedReport, failure: Failure): boolean {
  if (failure === 'unchecked') return objects.some(({ unchecked }) => unchecked.length > 0);
  if (failure === 'delete')
    return objects.some(
      (object) => isRemoved(object) || object.findings.some(({ code }) => code === 'deletes-claims'),
    );
  if (failure === 'change') return totals.create + totals.update + totals.delete > 0;
  return [...findings, ...objects.flatMap((object) => object.findings)].some(
    ({ severity }) => FAILURES.indexOf(severity) <= FAILURES.indexOf(failure),
  );
}

/** The report, with the reason why it fails a run in which nothing need be refused. */
export function withFailures(report: PrintedReport, failOn: readonly Failure[]): PrintedReport {
  const failedOn = [...new Set(failOn)].filter((failure) => reaches(report, failure));
  return failedOn.length > 0 ? { ...report, failedOn } : report;
}

export const exitCodeOf = (report: PrintedReport, failOn: readonly Failure[]): 0 | 1 =>
  report.succeeded &&
  !report.objects.some(({ pods }) => shortfallOf(pods)) &&
  !failOn.some((failure) => reaches(report, failure))
    ? 0
    : 1;
