import { describeSkipped } from '../engine/internal.ts';
import type { PrintedReport } from '../report/printed/types.ts';
import type { ReadQuestion } from './question.ts';

/** The report with a note on all that was assumed or passed over: files of a folder, and what a tool printed around its manifests. */
export function withSkipped(report: PrintedReport, question: ReadQuestion): PrintedReport {
  const { original = [], modified = [], live = [], notes } = question;
  const inFiles = [...original, ...modified, ...live].flatMap(({ name, text, isFetched }) => {
    const note = isFetched ? undefined : describeSkipped(text);
    return note ? `${name}: ${note}` : [];
  });
  return { ...report, notes: [...new Set([...report.notes, ...notes, ...inFiles])] };
}
