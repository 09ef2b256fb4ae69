import { groupKindOf, kindDefinedBy } from '../../schema/model.ts';
import { compareText } from '../../value/go-text.ts';
import { byKind, INSTALL_ORDER, integerIn } from '../tools/metadata.ts';
import { compareStages, inStages, type Member } from '../tools/tool.ts';
import { PHASES, phasesOf } from './hooks.ts';
import { isMarked, isSet, type Settings } from './settings.ts';

const SYNC = PHASES.indexOf('Sync');
const [PRUNES, WRITES] = [0, 1];
const inOrder = byKind(INSTALL_ORDER);

function waveOf({ modified, live, original }: Member): number {
  const object = modified ?? live ?? original;
  return integerIn(object, 'argocd.argoproj.io/sync-wave') ?? integerIn(object, 'helm.sh/hook-weight') ?? 0;
}

const ownStage = (member: Member) => [
  PHASES.indexOf(phasesOf(member.modified)[0] ?? 'Sync'),
  waveOf(member),
  WRITES,
];

/** A Namespace or a CRD is moved up to the first object that needs it. */
function stagesOfWrites(members: readonly Member[]): (member: Member) => number[] {
  const firstNeeded = new Map<string, number[]>();
  const earlier = (stage: number[], other = stage) => (compareStages(stage, other) < 0 ? stage : other);
  for (const member of members.filter(({ modified }) => modified))
    for (const need of [`namespace ${member.namespace}`, `kind ${groupKindOf(member)}`])
      firstNeeded.set(need, earlier(ownStage(member), firstNeeded.get(need)));
  return (member) => {
    const { kind, name, modified = null } = member;
    const offer = kind === 'Namespace' ? `namespace ${name}` : `kind ${kindDefinedBy(modified)}`;
    return earlier(ownStage(member), firstNeeded.get(offer));
  };
}

/** What is pruned goes in the opposite order: the first of its waves swaps with the last, and so on. */
function stagesOfPrunes(pruned: readonly Member[], settings: Settings): (member: Member) => number[] {
  const waves = [...new Set(pruned.map(waveOf))].sort((a, b) => a - b);
  const mirrored = new Map(waves.map((wave, at) => [wave, waves.at(-1 - at)]));
  return (member) => {
    const isLast =
      isSet('PruneLast=true', settings) || isMarked('PruneLast=true', member.live ?? member.original);
    return [
      SYNC,
      isLast ? Number.MAX_SAFE_INTEGER : (mirrored.get(waveOf(member)) ?? waveOf(member)),
      PRUNES,
    ];
  };
}

/** By phase and wave, with each wave's prunes before its writes, and then by kind and name. */
export function stagesOf(
  members: readonly Member[],
  pruned: readonly Member[],
  settings: Settings,
): Member[][] {
  const [ofWrite, ofPrune] = [stagesOfWrites(members), stagesOfPrunes(pruned, settings)];
  return inStages(
    members,
    (member) => (member.modified ? ofWrite : ofPrune)(member),
    (a, b) => inOrder(a, b) || compareText(a.name, b.name),
  );
}
