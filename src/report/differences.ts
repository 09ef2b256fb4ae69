import { alignSequences, differencesOf, type CaseRun, type PaneDifference } from '../engine/internal.ts';
import type { RunPanes } from './run.ts';
import type { LineMark, LineSpan } from './types.ts';

const linesIn = (text: string) => text.replace(/\n$/, '').split('\n');

/** In a literal block, the lines that differ. Any other value is marked whole. */
function changedLines(span: LineSpan, [own, other]: NonNullable<PaneDifference['values']>): LineSpan[] {
  if (typeof own !== 'string' || typeof other !== 'string') return [span];
  const lines = linesIn(own);
  if (lines.length !== span.endLine - span.line) return [span];
  const same = new Set(alignSequences(lines, linesIn(other)).map(([index]) => index));
  const differing = [...lines.keys()]
    .filter((index) => !same.has(index))
    .map((index) => span.line + 1 + index);
  return (differing.length > 0 ? differing : [span.line]).map((line) => ({ line, endLine: line }));
}

function marksOf({ kind, values }: PaneDifference, span: LineSpan): LineMark[] {
  if (kind === 'gap-after') return [{ kind: 'gap', line: span.endLine, endLine: span.endLine }];
  if (kind === 'gap-inside') return [{ kind: 'gap', line: span.line, endLine: span.line }];
  return (values ? changedLines(span, values) : [span]).map((lines) => ({ kind, ...lines }));
}

/** The marks of Original, Modified and Live, from top to bottom. */
export function differenceMarks(run: CaseRun, panes: RunPanes) {
  const differences = differencesOf(run);
  const marksIn = (role: PaneDifference['role']) =>
    differences
      .flatMap((difference) => {
        const span = difference.role === role && panes[role]?.index.spanOf(difference.path);
        return span ? marksOf(difference, span) : [];
      })
      .toSorted((a, b) => a.line - b.line);
  return { original: marksIn('original'), modified: marksIn('modified'), live: marksIn('live') };
}
