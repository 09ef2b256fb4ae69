import type { Cluster } from '../../cluster/cluster.ts';
import { isBookkeeping } from '../../explain/bookkeeping.ts';
import { builtInType } from '../../schema/built-in.ts';
import type { Schema } from '../../schema/model.ts';
import type { ClientStep } from '../../senders/step.ts';
import { appendAt } from '../../value/collections.ts';
import { isObject, jsonEqual, type Json, type JsonObject } from '../../value/json.ts';
import { LIMITS } from '../../value/limits.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { objectAt, stringAt } from '../../value/path.ts';
import { isOfStatus, writerOf } from '../changes.ts';
import { withoutDumps } from '../errors/dumps.ts';
import { flatten } from '../errors/records.ts';
import { findFights } from '../fight.ts';
import type { EvidenceFinding } from '../finding.ts';
import type { Subject } from '../subject.ts';
import { isRefusal, type Sighting } from './sighting.ts';
import { merged, scaled, stubOf } from './stored.ts';

export interface Write {
  /** Empty where nothing shows who wrote. */
  manager: string;
  before: JsonObject | null;
  after: JsonObject | null;
  request?: ClientStep;
  code?: number;
  message?: string;
  time?: string;
  /** The log does not show all of the object before it, or after it. */
  isPartial: boolean;
  isBeforeKnown: boolean;
  isOfStatus?: boolean;
}

/** What a log shows of one object. */
export interface History {
  subject: Subject;
  schema: Schema | undefined;
  writes: Write[];
  fights: EvidenceFinding[];
  notes: string[];
}

type Folding = 'status' | 'idle' | undefined;
type Draft = Omit<Write, 'manager'> & { manager?: string; folding: Folding };

const count = (number: number, noun: string) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
const versionOf = (object: JsonObject | null | undefined) =>
  Number(stringAt(object, ['metadata', 'resourceVersion']));

const entriesAt = (object: JsonObject, path: string[]) =>
  Object.entries(objectAt(object, path) ?? {}).filter(
    ([key, value]) =>
      !(key === 'annotations' && isObject(value)) && !isBookkeeping({ address: [...path, key] }),
  );

/** All that a writer can mean, outside `status`. */
const contentOf = (object: JsonObject): Json => ({
  ...object,
  status: null,
  metadata: [entriesAt(object, ['metadata']), entriesAt(object, ['metadata', 'annotations'])],
});

function foldingOf(sighting: Sighting, before: JsonObject | null, after: JsonObject | null): Folding {
  if (sighting.subresource === 'status' && (isRefusal(sighting) || !sighting.object)) return 'status';
  if (!before || !after || !sighting.object) return undefined;
  if (sighting.subresource !== 'status' && !jsonEqual(contentOf(before), contentOf(after))) return undefined;
  if (!jsonEqual(before['status'], after['status']) || sighting.subresource === 'status') return 'status';
  // A request that only takes over fields is worth a step.
  return sighting.request && versionOf(before) !== versionOf(after) ? undefined : 'idle';
}

function draftsOf(sightings: Sighting[], subject: Subject) {
  const drafts: Draft[] = [];
  let stored: JsonObject | null | undefined;
  let isWhole = false;
  for (const sighting of sightings) {
    const { object, manager, request, code, time, isRead, subresource } = sighting;
    // A watch begins with what is there, and a write to `status` shows as much.
    const isFirstLook = stored === undefined && object && (manager === undefined || subresource === 'status');
    // An answer can be logged after that of a later write.
    const isLate = versionOf(object) < versionOf(stored) && (isRead || subresource === 'status');
    if (isLate) continue;
    if (isRead || isFirstLook) {
      [stored, isWhole] = [object, true];
      continue;
    }
    const isNew = code === 201 || code === 404 || request?.action === 'create';
    const wasWhole: boolean = isWhole || isNew;
    isWhole = object !== undefined || (wasWhole && (isRefusal(sighting) || sighting.replicas !== undefined));
    const before = stored === undefined ? (isNew ? null : stubOf(subject)) : stored;
    const derive = sighting.replicas === undefined ? merged : scaled;
    const after = isRefusal(sighting)
      ? before
      : object === undefined
        ? derive(before ?? stubOf(subject), sighting)
        : object;
    const message = sighting.message && withoutDumps(flatten(sighting.message));
    drafts.push({
      manager,
      before,
      after,
      request,
      code,
      message,
      time,
      isBeforeKnown: wasWhole,
      isPartial: !wasWhole || !isWhole,
      folding: foldingOf(sighting, before, after),
    });
    stored = after;
  }
  return drafts;
}

function historyOf(sightings: Sighting[], cluster: Cluster): History | undefined {
  const subject = (sightings.find((sighting) => sighting.subject.kind) ?? sightings[0])?.subject ?? {};
  const { apiVersion = '', kind = '' } = subject;
  const type = builtInType(apiVersion, kind) ?? attempt(() => cluster.typeOf({ apiVersion, kind }));
  const schema = type instanceof PatchError ? undefined : type.schema;
  const drafts = draftsOf(sightings, subject);
  const latest = (some: Draft[]): Write[] =>
    some.slice(-LIMITS.timelineSteps).map(({ folding, ...write }) => ({
      ...write,
      isOfStatus: folding === 'status',
      manager:
        write.manager ?? (write.after && schema ? writerOf(write.before ?? {}, write.after, schema) : ''),
    }));
  const keepsStatus = findFights(latest(drafts.filter(({ folding }) => folding === 'status')), schema).some(
    ({ address = [] }) => isOfStatus({ address }),
  );
  const kept = drafts.filter(({ folding }) => !folding || (keepsStatus && folding === 'status'));
  const writes = latest(kept);
  if (drafts.length === 0) return undefined;
  const folded = (folding: Folding) => drafts.filter((draft) => draft.folding === folding).length;
  const unseen = sightings.filter(
    (one) => !isRefusal(one) && one.object === undefined && one.replicas === undefined,
  );
  const notes = [
    kept.length > writes.length && `Of ${count(kept.length, 'write')}, the latest ${writes.length} are kept.`,
    !keepsStatus &&
      folded('status') > 0 &&
      `Folded away: ${count(folded('status'), 'write')} that only touched \`status\`.`,
    folded('idle') > 0 && `Folded away: ${count(folded('idle'), 'write')} that changed no value.`,
    unseen.some(({ request }) => request) &&
      'Where the log lacks what was stored, the request is merged in, with no defaults.',
    unseen.some(({ request }) => !request) &&
      'For some writes the log has no bodies, so what they changed is not known. An audit log has them at the level `RequestResponse`.',
  ].filter((note) => typeof note === 'string');
  return { subject, schema, writes, fights: findFights(writes, schema), notes };
}

/** Their writes are routine, and far outnumber the rest. */
const ROUTINE = /^(?:Lease|Event|Endpoints|EndpointSlice)$/;

const weightsOf = ({ fights, writes, subject }: History) => [
  fights.filter(({ severity }) => severity !== 'info').length,
  Number(!ROUTINE.test(subject.kind ?? '')),
  Number(writes.some(isRefusal)),
  writes.length,
];

/** One for each object that was written, the most troubled first. */
export function historiesOf(sightings: readonly Sighting[], cluster: Cluster): History[] {
  const byObject = new Map<string, Sighting[]>();
  for (const sighting of sightings) {
    const { group, resource, kind, namespace, name } = sighting.subject;
    appendAt(byObject, [group, resource ?? kind, namespace, name].join('/'), sighting);
  }
  return [...byObject.values()]
    .flatMap((own) => historyOf(own, cluster) ?? [])
    .map((history) => ({ history, weights: weightsOf(history) }))
    .toSorted((a, b) => b.weights.map((weight, index) => weight - (a.weights[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ history }) => history);
}
