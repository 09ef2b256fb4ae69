import type { Difference, SyncCheck } from '../../senders/connection.ts';
import { formatAddress } from '../../value/path.ts';
import { jsonEqual } from '../../value/json.ts';
import { perAnalysis, type CaseField, type Analysis } from '../analysis.ts';
import { isTracking, underToolInUse } from './gitops.ts';
import { otherOwners } from './owners.ts';
import { regionOf } from './region.ts';

export type Drifted = Difference & { field: CaseField };

const inUse = (analysis: Analysis | undefined) => analysis?.run.verdict?.checks?.find((check) => check.inUse);

/** The field at an address, or the nearest that holds it. */
function nearest({ root }: Analysis, { address }: Difference): CaseField {
  for (let depth = address.length; depth > 0; depth--) {
    const start = address.slice(0, depth);
    const field = root.find(start, 'before') ?? root.find(start, 'result');
    if (field) return field;
  }
  return root;
}

/**
 * Tells drift from the user's own change. Drift is there against Original too, in a field that the manifest does not
 * change. With no Original, it is what another manager wrote.
 */
function driftTest(tool: Analysis, check: SyncCheck): (difference: Difference) => boolean {
  const { original, modified, live } = tool.run;
  if (original === undefined)
    return (difference) => otherOwners(tool, nearest(tool, difference), 'before').length > 0;
  const isUnchanged = check.differences.length === 0 || jsonEqual(original, modified);
  const standing = isUnchanged ? check : inUse(tool.with({ modified: original, live }));
  const wanted = new Map(
    standing?.differences.map((difference) => [formatAddress(difference.address), difference]),
  );
  return (difference) => {
    const earlier = wanted.get(formatAddress(difference.address));
    return earlier !== undefined && jsonEqual(earlier.wanted, difference.wanted);
  };
}

export interface SyncEvidence {
  /** The run under the tool, which is another if the tool is in use and not chosen. */
  tool: Analysis;
  /** What someone else changed, and a sync sets back. */
  drifted: Drifted[];
  /** What still differs after a sync, and how each diff sees the object then. */
  lasting: Drifted[];
  later: SyncCheck[];
}

/** What a tool's own comparison shows, less the changes that the user is making. */
export const syncEvidenceOf = perAnalysis((analysis): SyncEvidence | undefined => {
  const tool = inUse(analysis) ? analysis : underToolInUse(analysis);
  const check = inUse(tool);
  if (!tool || !check) return undefined;
  const { before, after } = tool.run;
  const isSettled = tool.isRefused || after === null || (before !== null && check.differences.length === 0);
  const again = isSettled ? undefined : tool.with({ live: after, isStep: true });
  const lasting = inUse(again)?.differences ?? [];
  const isLasting = regionOf(lasting);
  const isDrift = driftTest(tool, check);
  const placed = (difference: Difference) => ({ ...difference, field: nearest(analysis, difference) });
  return {
    tool,
    drifted: check.differences
      .filter((difference) => !isTracking(difference) && !isLasting(difference) && isDrift(difference))
      .map(placed),
    lasting: lasting.map(placed),
    later: again?.run.verdict?.checks ?? [],
  };
});
