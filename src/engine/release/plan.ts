import type { Note } from '../case/types.ts';
import { senderOf } from '../senders/dispatch.ts';
import type { Rollout } from '../senders/tools/tool.ts';
import type { Part } from '../value/part.ts';
import { leftAlone, refusedFor, remove, send, storedOf, type Outcome, type Sending } from './fate.ts';
import { compareStages, halted, type Turn } from './halting.ts';
import { ReleaseMemo } from './memo.ts';
import {
  crdsOf,
  inDocument,
  likelyNamespace,
  ownLive,
  pairUp,
  requireFewEnough,
  ROLES,
  type Pair,
} from './pairing.ts';
import type { Plan, Planned, Release } from './types.ts';

export const OVERLAY: Part<(release: Release) => Plan> = {
  load: async () => (await import('./overlay.ts')).planOverlay,
};

/** The notes that are about the sender or the panes, and so the same for every object. */
const SHARED_NOTES = new Set<Note['code']>(['follows-source', 'not-understood', 'no-live', 'method-assumed']);

function plannedOf({ pair: { key, apiVersion, kind, namespace, name, sources }, outcome }: Turn): Planned {
  return { key, apiVersion, kind, ...(namespace && { namespace }), name, ...outcome, sources };
}

function sharedNotes(objects: readonly Planned[]): Note[] {
  const notes = objects.flatMap(({ run }) => run?.notes.filter(({ code }) => SHARED_NOTES.has(code)) ?? []);
  return [...new Map(notes.map((note) => [note.message, note])).values()];
}

/** Plays each object by itself, or recalls what came of it last time. */
function player(
  sending: Sending,
  liveIsKnown: boolean,
  memo: ReleaseMemo,
  rollout?: Rollout,
): (pair: Pair) => Outcome {
  const { cluster: _, ...choice } = sending;
  const options = JSON.stringify(choice);
  return (pair) => {
    const from = [
      pair.original,
      pair.modified,
      pair.live,
      pair.type.schema,
      pair.type.origin,
      options,
      liveIsKnown,
    ];
    if (pair.modified) return memo.recall(pair.key, 'sent', from, () => send(pair, sending, liveIsKnown));
    const stored = () => storedOf(pair, sending, liveIsKnown);
    const live = memo.recall(pair.key, 'stored', from, () =>
      pair.live ? inDocument('live', pair.sources.live ?? 0, stored) : stored(),
    );
    if (!live) return leftAlone('unchanged', null, 'It is gone already.');
    const reason = rollout
      ? rollout.whyKept({ ...pair, live })
      : 'Modified does not have it, and this sender deletes nothing.';
    return reason
      ? leftAlone('keep', live, reason)
      : memo.recall(pair.key, 'deleted', [live], () => remove(live, sending));
  };
}

/**
 * What becomes of each object when one sender takes a whole release from Original to Modified.
 * The `path` of an error starts with an input's name and a position in it.
 */
export function planRelease(release: Release, memo = new ReleaseMemo()): Plan {
  for (const role of ROLES) requireFewEnough(release[role]?.length ?? 0);
  const sender = senderOf(release.sender);
  const { parts } = release.cluster;
  if (sender.about.overlay) return parts.get(OVERLAY)(release);

  const tool = sender.tool && parts.get(sender.tool);
  const { options = {} } = release;
  const cluster = memo.clusterWith(release.cluster, crdsOf(release));
  const namespace =
    options.namespace ||
    tool?.namespaceIn?.(options) ||
    likelyNamespace(release) ||
    tool?.namespaceShownBy?.(ownLive(release));
  const pairs = pairUp(release, cluster, namespace ?? 'default');
  const rollout = tool?.rollout({ ...options, namespace }, pairs);
  const sending = { ...options, ...rollout?.options, strategy: release.sender, cluster };
  const play = player(sending, release.live !== undefined, memo, rollout);
  const turns = pairs.map((pair): Turn => {
    const lack = release.lacks?.get(pair.sources.modified ?? -1);
    return { pair, lack, stage: rollout?.stageOf(pair) ?? [], outcome: lack ? refusedFor(lack) : play(pair) };
  });
  memo.keepOnly(new Set(pairs.map(({ key }) => key)));

  const sent = rollout
    ? halted(
        turns.sort((a, b) => compareStages(a.stage, b.stage) || rollout.compare(a.pair, b.pair)),
        rollout,
      )
    : turns;
  const objects = sent.map(plannedOf);
  return {
    succeeded: objects.every(({ change }) => change !== 'refused'),
    objects,
    findings: [],
    notes: sharedNotes(objects),
  };
}
