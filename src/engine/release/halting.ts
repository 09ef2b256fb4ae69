import type { Reach, Rollout } from '../senders/tools/tool.ts';
import { objectAt } from '../value/path.ts';
import { leftAlone, type Outcome } from './fate.ts';
import type { Pair } from './pairing.ts';
import type { Lack } from './types.ts';

export interface Turn {
  pair: Pair;
  stage: number[];
  outcome: Outcome;
  lack?: Lack;
}

export const compareStages = (a: readonly number[], b: readonly number[]): number =>
  a.map((part, at) => part - (b[at] ?? 0)).find(Boolean) ?? 0;

/** The position of the first turn that a refusal holds back. */
function firstHeld(turns: readonly Turn[], position: number, reach: Reach): number {
  const order = ({ stage }: Turn) => compareStages(stage, turns[position]?.stage ?? []);
  if (reach === 'everything') return 0;
  if (reach === 'rest-of-stage') return position + 1;
  const first = turns.findIndex((turn) => (reach === 'own-stage' ? order(turn) >= 0 : order(turn) > 0));
  return first < 0 ? turns.length : first;
}

/** Each object was played by itself. This takes back those that the tool would not get to, for another's refusal. */
export function halted(turns: readonly Turn[], rollout: Rollout): Turn[] {
  const refusals = turns.flatMap(({ pair, outcome, lack }, position) => {
    if (outcome.change !== 'refused') return [];
    return [
      {
        pair,
        position,
        reach: rollout.reachOf(
          { ...pair, live: objectAt(outcome.before, []), isUnserved: lack?.of === 'kind' },
          outcome.run?.verdict?.remarks ?? [],
        ),
      },
    ];
  });
  // Of the refusals with one reach, the first holds back the most.
  const [stop] = [...new Set(refusals.map(({ reach }) => reach))]
    .flatMap((reach) => refusals.find((refusal) => refusal.reach === reach) ?? [])
    .map((refusal) => ({ ...refusal, from: firstHeld(turns, refusal.position, refusal.reach) }))
    .sort((a, b) => a.from - b.from);
  if (!stop) return [...turns];
  const stage = turns[stop.position]?.stage ?? [];
  // A tool that checks before it writes finds the other refusals of that check too.
  const isFoundWith = ({ position, reach }: (typeof refusals)[number]) =>
    reach === stop.reach &&
    (reach === 'everything' ||
      (reach === 'own-stage' && compareStages(turns[position]?.stage ?? [], stage) === 0));
  const standing = new Set(refusals.filter(isFoundWith).map(({ position }) => position));
  const reason = `It is not reached, because ${stop.pair.kind} \`${stop.pair.name}\` is refused.`;
  return turns.map((turn, position) => {
    const { change, before, status } = turn.outcome;
    const isSpared =
      position < stop.from ||
      standing.has(position) ||
      change === 'keep' ||
      (change === 'unchanged' && !turn.outcome.run);
    return isSpared ? turn : { ...turn, outcome: { ...leftAlone('not-reached', before, reason), status } };
  });
}
