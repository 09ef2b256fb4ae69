import { isDeclarative, STRATEGY_NAMES } from '../../senders/about.ts';
import type { Strategy } from '../../case/types.ts';
import { jsonEqual } from '../../value/json.ts';
import { isSentByTool } from '../facts/gitops.ts';
import type { Analysis } from '../analysis.ts';
import type { Candidate } from './candidate.ts';

function fitting({ run: { original, modified, input }, isOwnPatch }: Analysis): Strategy[] {
  if (isOwnPatch) return Array.isArray(input.patch) ? [] : ['strategic-merge-patch', 'merge-patch'];
  if (modified === undefined) return [];
  // With no change to send, a two-way strategy would only cure by doing nothing.
  const hasChange = original !== undefined && !jsonEqual(original, modified);
  return hasChange ? ['strategic-merge-patch', 'apply', 'merge-patch'] : ['apply'];
}

function costOf(analysis: Analysis, strategy: Strategy): string | undefined {
  if (isDeclarative(strategy))
    return 'You then own all that you send, and a change to another’s field is a conflict.';
  const keepsRecord = analysis.isDeclarative && analysis.run.input.strategy !== 'update';
  return keepsRecord ? 'A patch does not update the record of what you applied.' : undefined;
}

/** What might help with any finding: sending the same change another way. */
export const otherStrategies = (analysis: Analysis): Candidate[] =>
  (isSentByTool(analysis) ? [] : fitting(analysis))
    .filter((strategy) => strategy !== analysis.run.input.strategy)
    .map((strategy) => ({
      label: `Use ${STRATEGY_NAMES[strategy].toLowerCase()}`,
      change: { strategy },
      cost: costOf(analysis, strategy),
    }));
