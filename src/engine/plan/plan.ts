import { OBJECT_ROLES } from '../case/documents.ts';
import type { Note } from '../case/types.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { controllersFor } from '../controllers/controllers.ts';
import { groupKindOf, kindOf } from '../schema/model.ts';
import { senderOf } from '../senders/all.ts';
import { ABOUT } from '../senders/catalog.ts';
import { caveatsOf } from '../senders/tools/sender.ts';
import type { Rollout, Situation } from '../senders/tools/tool.ts';
import { requireFewEnough } from '../value/limits.ts';
import { Memo } from '../value/collections.ts';
import type { Part } from '../value/part.ts';
import { stringAt } from '../value/path.ts';
import { isOneObject, keyOf, likelyNamespace, onlyPair, ownLive, pairUp, type Pair } from './pairing.ts';
import { asLastTime, ReleaseRunner } from './runner.ts';
import { holderOf, holdersOf, idOfPair, isLiveKnown, startOf, withAllCrds } from './start.ts';
import { Incomplete, type Turn } from './turn.ts';
import type { Identity, Outcome, Plan, Release, Sent } from './types.ts';

export const OVERLAY: Part<(release: Release) => Plan<Sent>> = {
  load: async () => (await import('./overlay.ts')).planOverlay,
};

/** The notes that are about the sender or the panes, and so the same for every object. */
const SHARED_NOTES = new Set<Note['code']>([
  'follows-source',
  'not-understood',
  'no-live',
  'method-assumed',
  'revision-assumed',
]);

const UNREAD = { reason: 'It may not be read, so what the cluster holds of it is unknown.' };

const ALL_NEW: Note = {
  code: 'no-live',
  message: 'With no Original and no Live, every object is taken to be new.',
};

const isTakenAsNew = ({ before, run }: Sent) =>
  before === null && (run?.notes ?? []).some(({ code }) => code === 'no-live');

function notesOf(objects: readonly Sent[]): Note[] {
  if (objects.length === 1) return objects[0]?.run?.notes ?? [];
  const areAllNew =
    objects.some(isTakenAsNew) && objects.every((object) => !object.run || isTakenAsNew(object));
  // Among others, that one object is new shows in the list.
  const notes = objects.flatMap(({ before, run }) =>
    (run?.notes ?? []).flatMap((note) =>
      note.code !== 'no-live' || before !== null ? note : areAllNew ? ALL_NEW : [],
    ),
  );
  return [
    ...new Map(
      notes.filter(({ code }) => SHARED_NOTES.has(code)).map((note) => [note.message, note]),
    ).values(),
  ];
}

/** kubectl and API clients go by the order of the files, stop at nothing and delete nothing. */
const inFileOrder = ({ sender, options = {} }: Release, pairs: readonly Pair[]): Rollout => ({
  options,
  run(runner) {
    if (ABOUT[sender].looksUpKindsFirst && options.sender !== 'client')
      for (const pair of pairs) if (pair.unserved?.modified) runner.check(pair);
    for (const pair of pairs) runner.send(pair);
  },
  whyKept: () => 'Modified does not have it, and this sender deletes nothing.',
});

/** Documents that were not paired are known by what came of them. Plain ones have an empty kind. */
function identityOf(pair: Pair, { run }: Outcome): Identity {
  const metadata = (field: string) =>
    stringAt(run?.after ?? run?.before ?? run?.modified, ['metadata', field]);
  const { apiVersion, kind } = pair.type ? pair : (run?.type ?? pair);
  const [namespace, name = ''] = pair.type
    ? [pair.namespace, pair.name]
    : [metadata('namespace'), metadata('name')];
  const identity = { apiVersion, kind, ...(namespace && { namespace }), name };
  return { key: pair.type ? pair.key : keyOf(identity), ...identity };
}

/** Controllers empty a Namespace or a CRD that is deleted, whatever was sent to the objects in it. */
function withContentsDeleted(objects: Sent[]): Sent[] {
  const deleted = new Map(
    objects.flatMap((object) =>
      object.change === 'delete' ? [[holderOf(object, object.before), object]] : [],
    ),
  );
  return objects.map((object) => {
    const holder = holdersOf(object)
      .map((name) => deleted.get(name))
      .find(Boolean);
    if (!holder || object.after === null || object.change === 'delete' || object.change === 'refused')
      return object;
    const reason = `It is deleted with ${holder.kind} \`${holder.name}\`.`;
    return { ...object, change: 'delete', after: null, reason, run: undefined, unchecked: [] };
  });
}

function withChartFiles(pairs: Pair[], { chartFiles }: Release): Pair[] {
  for (const pair of chartFiles ? pairs : []) {
    const fileOf = (role: 'original' | 'modified') => chartFiles?.[role]?.[pair.sources[role] ?? -1];
    pair.chartFiles = { original: fileOf('original'), modified: fileOf('modified') };
  }
  return pairs;
}

const situationOf = ({ original, live, options }: Release, start: Cluster): Situation => ({
  isOriginalKnown: original !== undefined,
  isLiveKnown: live !== undefined,
  isNamespaceGiven: Boolean(options?.namespace),
  lacksNamespace: (name) => start.get('Namespace', '', name) === null,
});

function pairsOf(release: Release, cluster: Cluster, home: string): Pair[] {
  if (isOneObject(release)) return [onlyPair(release)];
  const pairs = pairUp(release, cluster, home);
  requireFewEnough(pairs.length);
  for (const pair of pairs) {
    const { groupKind, namespace, name } = idOfPair(pair);
    // The surroundings may hold an object that the release has too.
    if (!pair.repeats) pair.live ??= cluster.get(groupKind, namespace, name) ?? undefined;
  }
  return pairs;
}

function send(release: Release, memo: Memo): Pick<Plan<Sent>, 'objects' | 'notes'> {
  const { sender, options = {}, patch } = release;
  const { tool: part } = senderOf(sender);
  const tool = part && release.cluster.parts.get(part);
  const namespace =
    options.namespace ||
    tool?.namespaceIn?.(options) ||
    likelyNamespace(release) ||
    tool?.namespaceShownBy?.(ownLive(release));
  const cluster = withAllCrds(release);
  const pairs = withChartFiles(pairsOf(release, cluster, namespace ?? 'default'), release);
  const memos = memo.update(
    'objects',
    [pairs],
    (last?: Map<string, Memo>) => new Map(pairs.map(({ key }) => [key, last?.get(key) ?? new Memo()])),
  );
  const memoOf = ({ key }: Pair) => memos.get(key) ?? new Memo();
  const start = startOf(release, cluster, pairs, memoOf);
  for (const pair of pairs.filter(({ type }) => type)) {
    const [original, modified] = [pair.original, pair.modified]
      .map(kindOf)
      .map((kind) => kind && start.typeOf(kind).unserved);
    pair.unserved = { original, modified };
  }

  const isAlone = pairs.length === 1;
  const rollout =
    tool?.rollout({ ...options, namespace }, pairs, situationOf(release, start)) ??
    inFileOrder(release, pairs);
  const choice = { ...options, ...rollout.options, strategy: sender, defaultNamespace: options.namespace };
  const shared = [choice, isAlone, release.live !== undefined, Boolean(release.original?.length)];
  const turnOf = (pair: Pair): Turn => ({
    choice: rollout.decide ? { ...choice, decided: { ...rollout.decide(pair), by: sender } } : choice,
    isAlone,
    pair,
    isLiveKnown: isLiveKnown(release, pair),
    patch: isAlone || pair.key === patch?.key ? patch : undefined,
    rollout,
    memo: memoOf(pair),
  });
  const { version, isStock, complete } = start.settings;
  const kinds = pairs.flatMap((pair) => kindOf(pair.modified ?? pair.live ?? pair.original) ?? []);
  const controllers = controllersFor(start, kinds.map(groupKindOf));
  const counted = start.with(...asLastTime(memo, 'counted', controllers.start()));
  const runner = new ReleaseRunner(
    counted,
    controllers,
    turnOf,
    JSON.stringify([shared, version, isStock, complete]),
  );
  rollout.run(runner);
  const outcomes = runner.finish();
  const message = rollout.describe?.(outcomes.map(([member, outcome]) => ({ member, ...outcome })));
  const objects = outcomes.map(([pair, outcome]) => ({
    ...identityOf(pair, outcome),
    ...outcome,
    sources: pair.sources,
    ...(release.live &&
      !pair.live &&
      !isLiveKnown(release, pair) && { unchecked: [UNREAD, ...outcome.unchecked] }),
  }));
  const status: Note[] = message ? [{ code: 'sync-status', message }] : [];
  // Where nothing is sent, no object has the tool's caveat.
  const caveats = objects.some(({ run }) => run) ? [] : caveatsOf(tool);
  return { objects: withContentsDeleted(objects), notes: [...status, ...caveats, ...notesOf(objects)] };
}

/**
 * What becomes of each object when one sender takes a release from Original to Modified. One change is a release
 * of one. The `path` of an error starts with an input's name and a position in it.
 */
export function planRelease(release: Release, memo = new Memo()): Plan<Sent> {
  for (const role of OBJECT_ROLES) requireFewEnough(release[role]?.length ?? 0);
  if (ABOUT[release.sender].overlay) return release.cluster.parts.get(OVERLAY)(release);
  try {
    const { objects, notes } = send(release, memo);
    const succeeded = objects.every(({ change }) => change !== 'refused');
    return { succeeded, objects, findings: [], notes };
  } catch (error) {
    if (!(error instanceof Incomplete)) throw error;
    return { succeeded: false, objects: [], findings: [], notes: [], incomplete: error.outcome };
  }
}
