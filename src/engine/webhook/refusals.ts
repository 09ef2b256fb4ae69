import { groupBy } from '../explain/grouping.ts';
import { code, listOf, longCode, nameOf } from '../explain/wording.ts';
import { APPROACH_NAMES } from './approaches.ts';
import { outcomeOf, pathOf, type Request } from './fates.ts';
import type { ApproachResult } from './review.ts';
import type { Warning } from './warnings.ts';

type Sent = ApproachResult['operations'][number];

/** Each costs a run of the server. */
const MOST_TRIED = 30;
const CULPRITS = { defaulter: 'Your defaulter', 'round-trip': 'The round trip through the Go types' };

/** The operation that cannot be applied, or else those without which the server answers otherwise. */
function blamed({ operations, message }: ApproachResult, request: Request): Sent[] {
  const failing = operations.filter(({ fate }) => fate === 'fails');
  if (failing.length > 0) return failing;
  return operations.slice(0, MOST_TRIED).filter((suspect) => {
    const rest = operations.flatMap((other) => (other === suspect ? [] : [other.operation]));
    const outcome = outcomeOf(rest, request);
    return outcome.message !== message && !outcome.fates.includes('fails');
  });
}

function describe({ operation, cause, fate }: Sent, { raw }: Request): string {
  const field = nameOf({ address: pathOf(operation.path, [raw]) });
  if (fate === 'fails') return `The operation on ${field} cannot be applied to Raw.`;
  const deed = 'value' in operation ? `sets ${field} to ${code(operation.value)}` : `removes ${field}`;
  return `${CULPRITS[cause]} ${deed}.`;
}

/** One warning for each answer with which the server turns a patch down. */
export function refusalsOf(approaches: ApproachResult[], request: Request): Warning[] {
  const refused = approaches.filter((result) => result.code >= 400);
  return groupBy(refused, ({ message }) => message ?? '').map((alike) => {
    const [first] = alike;
    const isRawAtFault = outcomeOf([], request).message === first.message;
    const culprits = isRawAtFault ? [] : blamed(first, request);
    const causes = isRawAtFault
      ? ['Raw is refused with no patch too.']
      : culprits.slice(0, 3).map((sent) => describe(sent, request));
    const which =
      alike.length === approaches.length
        ? 'every approach'
        : listOf(alike, ({ approach }) => `“${APPROACH_NAMES[approach]}”`);
    return {
      id: 'refused',
      title: `Refused with ${first.code} under ${which}`,
      message: [...causes, `The server says: ${longCode(first.message)}`].join(' '),
      paths: culprits.map(({ operation }) => pathOf(operation.path, [request.raw])),
    };
  });
}
