import { formatAddress, stringAt } from '../../value/path.ts';
import type { Json } from '../../value/json.ts';
import type { SyncCheck } from '../connection.ts';
import type { MemberOutcome } from '../tools/tool.ts';
import { isExtraneous } from './prune.ts';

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

/** The application's own status. One object that differs, is missing or waits to be pruned makes it OutOfSync. */
export function describeApplication(outcomes: readonly MemberOutcome[]): string | undefined {
  const counted = outcomes.filter(({ member, before }) => member.modified ?? !isExtraneous(before));
  if (outcomes.length === 1 && outcomes[0]?.member.modified) return undefined;
  const status = ['Unknown', 'OutOfSync'].find((word) => counted.some((outcome) => outcome.status === word));
  const stays = (after: Json) => after !== null && !stringAt(after, ['metadata', 'deletionTimestamp']);
  const waiting = counted.filter(
    ({ member, status: own, after }) => !member.modified && own && stays(after),
  ).length;
  const afterwards = waiting === 1 ? 'one object waits' : `${waiting} objects wait`;
  return `Before the sync the application is ${status ?? 'Synced'}.${waiting > 0 ? ` It stays OutOfSync, as ${afterwards} to be pruned.` : ''}`;
}
