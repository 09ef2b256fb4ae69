import { formatAddress } from '../../value/address.ts';
import type { SyncCheck } from '../tools/tool.ts';

const MOST_NAMED = 3;

function verdictOf({ status, differences, failure }: SyncCheck): string {
  if (failure !== undefined) return `${status}, as the comparison fails`;
  const names = differences
    .slice(0, MOST_NAMED)
    .map(({ address }) => `\`${formatAddress(address).replaceAll('`', 'ˋ')}\``);
  const more = differences.length > MOST_NAMED ? ` and ${differences.length - MOST_NAMED} more` : '';
  return names.length > 0 ? `${status} in ${names.join(', ')}${more}` : status;
}

/** The verdict of the diff in use, and then those of the other two. */
export function describeChecks(checks: readonly SyncCheck[]): string {
  if (new Set(checks.map(verdictOf)).size === 1 && checks[0])
    return `Before the sync it is ${verdictOf(checks[0])}, under all three diffs.`;
  const sentences = checks
    .toSorted((a, b) => Number(b.inUse) - Number(a.inUse))
    .map((check) =>
      check.inUse
        ? `Before the sync it is ${verdictOf(check)}, under the ${check.name} that is in use.`
        : `Under the ${check.name}${check.setting ? ` (\`${check.setting}\`)` : ''}: ${verdictOf(check)}.`,
    );
  return sentences.join(' ');
}
