import { formatAddress, type CaseRun } from '../engine/internal.ts';

const MOST_FIELDS = 5;

/** What a tool makes of Live before it sends anything, under each of its ways to compare. */
export const presentChecks = ({ verdict }: CaseRun) =>
  (verdict?.checks ?? []).map(({ differences, ...check }) => ({
    ...check,
    fields: differences
      .slice(0, MOST_FIELDS)
      .map(({ address }) => formatAddress(address))
      .filter(Boolean),
    moreFields: Math.max(0, differences.length - MOST_FIELDS),
  }));

export type ShownCheck = ReturnType<typeof presentChecks>[number];
