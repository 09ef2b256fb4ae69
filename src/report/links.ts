import { formatAddress, linkPlace, type CaseRun, type Finding, type Place } from '../engine/internal.ts';
import type { RunPanes } from './run.ts';
import type { LineSpan, PaneLines, ShownFinding, ShownLink, Spot } from './types.ts';

const ROLES: Place['role'][] = ['original', 'modified', 'live', 'patch', 'result', 'before'];

function linesOf(places: readonly Place[], panes: RunPanes): PaneLines {
  const lines: Record<string, LineSpan[]> = {};
  for (const { role, path } of places) {
    const pane = panes[role];
    const span = pane?.index.spanOf(path);
    if (!pane || !span) continue;
    const spans = (lines[pane.name] ??= []);
    // An unchanged line is on both sides of the diff, and would be lit twice as brightly.
    const last = spans.at(-1);
    if (last && span.line <= last.endLine && last.line <= span.endLine) {
      last.line = Math.min(last.line, span.line);
      last.endLine = Math.max(last.endLine, span.endLine);
    } else {
      spans.push(span);
    }
  }
  return lines;
}

export function linkSpot(run: CaseRun, panes: RunPanes, { pane, line, column }: Spot): ShownLink | undefined {
  for (const role of ROLES) {
    const path = panes[role]?.name === pane ? panes[role].index.pathAt(line, column) : undefined;
    const linked = path?.length ? linkPlace(run, { role, path }) : undefined;
    if (!path || !linked) continue;
    const places = [{ role, path }, ...linked.places].toSorted(
      (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role),
    );
    return { lines: linesOf(places, panes), field: formatAddress(linked.address), message: linked.message };
  }
  return undefined;
}

export function presentFindings(findings: readonly Finding<string>[], panes: RunPanes): ShownFinding[] {
  return findings.map(({ places, address: _address, ...finding }) => ({
    ...finding,
    lines: linesOf(places, panes),
  }));
}
