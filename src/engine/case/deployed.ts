import { senderOf } from '../senders/all.ts';
import type { Target } from '../server/request.ts';
import { runTimeline } from '../timeline/run.ts';
import { isRefused } from '../timeline/types.ts';
import type { JsonObject } from '../value/json.ts';
import type { Case } from './types.ts';

/** Original as a tool would have left it in an empty cluster, with its stamps. A fragment is taken as validation saw it. */
export function deployed(input: Case, original: JsonObject, target: Target): JsonObject | undefined {
  const { inCrds } = input.decided ?? {};
  const first = {
    ...input,
    manager: '',
    original,
    modified: original,
    patch: undefined,
    force: false,
    replace: false,
    decided: {
      ...input.decided,
      by: input.strategy,
      isHistory: true,
      inCrds: inCrds && { original: false, modified: inCrds.original },
    },
  };
  const [result] = runTimeline({
    cluster: input.cluster,
    steps: [senderOf(input.strategy).stepFor(first, target)],
  });
  if (!result || isRefused(result)) return result?.refused ?? original;
  return result.object ?? undefined;
}
