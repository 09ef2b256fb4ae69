import type { Difference, SyncCheck } from '../../senders/tools/tool.ts';
import { jsonEqual } from '../../value/json.ts';
import { perSurvey, type CaseField, type Survey } from '../survey.ts';
import { underToolInUse } from './gitops.ts';
import { otherOwners } from './owners.ts';
import { regionOf } from './region.ts';

export type Drifted = Difference & { field: CaseField };

const inUse = (survey: Survey | undefined) => survey?.run.verdict?.checks?.find((check) => check.inUse);

/** The field at an address, or the nearest that holds it. */
function nearest({ root }: Survey, { address }: Difference): CaseField {
  for (let depth = address.length; depth > 0; depth--) {
    const start = address.slice(0, depth);
    const field = root.find(start, 'before') ?? root.find(start, 'result');
    if (field) return field;
  }
  return root;
}

/** A difference is drift if the manifest has not changed there or, with no Original to tell, if another wrote it. */
function isDrift(tool: Survey, difference: Difference): boolean {
  const field = nearest(tool, difference);
  if (tool.run.original === undefined) return otherOwners(tool, field, 'before').length > 0;
  const named =
    field.lineage.find(({ values }) => values.was !== undefined || values.wants !== undefined) ?? field;
  return (
    jsonEqual(field.values.was, field.values.wants) &&
    (named.values.was === undefined) === (named.values.wants === undefined)
  );
}

export interface SyncEvidence {
  /** The run under the tool, which is another if the tool is in use and not chosen. */
  tool: Survey;
  /** What someone else changed, and a sync sets back. */
  drifted: Drifted[];
  /** What still differs after a sync, and how each diff sees the object then. */
  lasting: Drifted[];
  later: SyncCheck[];
}

/** What a tool's own comparison shows, less the changes that the user is making. */
export const syncEvidenceOf = perSurvey((survey): SyncEvidence | undefined => {
  const tool = inUse(survey) ? survey : underToolInUse(survey);
  const check = inUse(tool);
  if (!tool || !check) return undefined;
  const { before, after } = tool.run;
  const isSettled = tool.isRefused || after === null || (before !== null && check.differences.length === 0);
  const again = isSettled ? undefined : tool.with({ live: after, asStored: true });
  const lasting = inUse(again)?.differences ?? [];
  const isLasting = regionOf(lasting);
  const placed = (difference: Difference) => ({ ...difference, field: nearest(survey, difference) });
  return {
    tool,
    drifted: check.differences
      .filter((difference) => !isLasting(difference) && isDrift(tool, difference))
      .map(placed),
    lasting: lasting.map(placed),
    later: again?.run.verdict?.checks ?? [],
  };
});
