import { commandOf } from '../case/command.ts';
import { wholeObjects } from '../case/documents.ts';
import { runCase } from '../case/run.ts';
import type { Case, CaseRun } from '../case/types.ts';
import { essence } from '../case/versions.ts';
import { listFindings } from '../explain/explain.ts';
import type { Finding } from '../explain/finding.ts';
import { kindOf } from '../schema/model.ts';
import { isFromCluster } from '../server/from-cluster.ts';
import { withoutEntries } from '../server/managers/entries.ts';
import type { Subresource, Target } from '../server/request.ts';
import { compactJson } from '../text/format.ts';
import { runTimeline } from '../timeline/run.ts';
import { holdLive } from '../server/hold.ts';
import { targetOf } from '../timeline/subject.ts';
import { isRefused, type StepResult } from '../timeline/types.ts';
import { isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { stringAt, withValueAt } from '../value/path.ts';
import { candidatesFor } from './candidates.ts';
import { withoutDisplaced } from './displaced.ts';
import { withParentsKept } from './scope.ts';
import { wishedObject, withoutIdleChanges, type Reading } from './wish.ts';

export interface Recommended {
  /** The request as a case of its own: Live, and a patch. */
  run: CaseRun;
  safety: string;
}

export interface Recommendation {
  reading: Reading;
  /** The reading that would give another request, if there is one. */
  otherReading?: Reading;
  /** Absent if no request would change Live. Its run may be refused. */
  request?: Recommended;
  /** From what the request stores back to Live. Its run is refused if the change cannot be undone. */
  undo?: Recommended;
  /** What Modified asks for and the server would not store, such as an unknown field. */
  ignored: Finding[];
  /** `status` differs too, and takes a request of its own. */
  leavesStatus: boolean;
}

interface Subject {
  input: Case;
  target: Target;
  live: JsonObject;
}

/** What the server makes of the wish as a whole object. */
function tryWhole({ input, live }: Subject, wish: JsonObject, subresource?: Subresource): StepResult {
  const steps = [{ action: 'update', manager: 'wish', object: withoutEntries(wish), subresource } as const];
  return runTimeline({ cluster: input.cluster, live, steps }, { tolerateOldFaults: true })[0] as StepResult;
}

const outcomeOf = (whole: StepResult, wish: JsonObject) =>
  withoutEntries((isRefused(whole) ? whole.refused : whole.object) ?? wish);

/** The smallest safe request that stores the wish. If the server refuses the wish itself, the smallest that asks for it. */
function requestFor(subject: Subject, wish: JsonObject, subresource?: Subresource): Recommended | undefined {
  const { input, target, live } = subject;
  const { schema } = target.type;
  const send = (object: JsonObject) => tryWhole(subject, object, subresource);
  const asWished = send(wish);
  const outcome = outcomeOf(asWished, wish);
  if (jsonEqual(essence(outcome), essence(live))) return undefined;
  const from = withoutEntries(live);
  const exact = withoutIdleChanges({ live: from, wish: withoutEntries(wish), stored: outcome }, schema);
  const kept = withParentsKept({ from, to: exact }, schema, (object) => outcomeOf(send(object), object));
  const asKept = kept === exact ? asWished : send(kept);
  // A schema may forbid an empty parent. It then goes whole, behind a `test`.
  const [to, whole] = isRefused(asKept) || jsonEqual(kept, from) ? [exact, asWished] : [kept, asKept];
  const stored = essence(outcomeOf(whole, to));
  const { cluster, manager, literalOwners, context } = input;
  const same = { cluster, manager, literalOwners, context, command: commandOf(input) };
  const tried = candidatesFor({ from, to }, target.type)
    .toSorted((a, b) => compactJson(a.patch).length - compactJson(b.patch).length)
    .flatMap(({ strategy, patch, safety }) => {
      const run = runCase({ ...same, strategy, live, patch, subresource });
      return run.status === 'ran' ? [{ run, safety }] : [];
    });
  const arrives = ({ run: { verdict, after } }: Recommended) =>
    verdict && !isRefused(verdict) && (!isObject(after) || jsonEqual(essence(after), stored));
  return (
    tried.find(arrives) ??
    (isRefused(whole) ? tried[0] : tried.find(({ run }) => run.input.strategy === 'json-patch'))
  );
}

/** The wish as it is, unless only Live's leftovers stand in its way. */
function makingRoom(subject: Subject, wish: JsonObject, modified: JsonObject): JsonObject {
  const whole = tryWhole(subject, wish);
  if (!isRefused(whole)) return wish;
  const { live, target } = subject;
  const cleared = withoutDisplaced({ live, wish, modified }, whole.faults ?? [], target.type.schema);
  return isRefused(tryWhole(subject, cleared)) ? wish : cleared;
}

function ignoredParts({ input: { cluster }, target, live }: Subject, wish: JsonObject): Finding[] {
  const modified = target.type.hasStatus ? withValueAt(wish, ['status'], live['status']) : wish;
  const run = runCase({
    cluster,
    strategy: 'json-patch',
    literalOwners: true,
    original: live,
    modified,
    live,
  });
  return run.status === 'ran'
    ? listFindings(run).filter(({ kind, quiet }) => kind === 'not-applied' && !quiet)
    : [];
}

/**
 * A copy of Live names its kind, has the server's fields if Live has, and could stand as a whole object.
 * A `resourceVersion` or a `uid` is no sign of one, since a fragment may carry those as its lock.
 */
function likelyReading(subject: Subject, copy: JsonObject): Reading {
  const { live, modified } = subject.input;
  if (!kindOf(modified)) return 'fragment';
  const isDated = (object: Json | undefined) => stringAt(object, ['metadata', 'creationTimestamp']);
  if (isDated(modified)) return 'copy';
  return isDated(live) || isFromCluster(live) || isRefused(tryWhole(subject, copy)) ? 'fragment' : 'copy';
}

/**
 * One request that makes Live what Modified asks for, does nothing else, and is safe beside other writers.
 * Nothing, unless the case has a Live of a known kind and a Modified.
 */
export function recommendRequest(input: Case, chosen?: Reading): Recommendation | undefined {
  const { cluster } = input;
  const kind = kindOf(input.live) ?? kindOf(input.modified) ?? input.kind;
  const given = [input.live, input.modified, input.original ?? {}];
  if (!kind || !given.every(isObject)) return undefined;
  const {
    original,
    modified = {},
    live: pasted = {},
  } = wholeObjects(input, cluster.typeOf(kind), []).documents;
  const target = targetOf({ cluster, live: pasted, steps: [] });
  const subject: Subject = { input, target, live: holdLive(pasted, target) };
  const { live } = subject;
  // A patch cannot rename, so the wish is about Live's object whatever Modified calls itself.
  const aboutLive = (object: JsonObject) =>
    withValueAt(
      withValueAt({ ...object, ...kind }, ['metadata', 'name'], target.name),
      ['metadata', 'namespace'],
      target.namespace || undefined,
    );
  const wishOf = (reading: Reading) =>
    wishedObject(
      {
        live,
        original: original && aboutLive(original),
        modified: aboutLive(modified),
        isTyped: !kindOf(input.modified),
      },
      reading,
      target.type,
    );
  const reading = original ? 'change' : (chosen ?? likelyReading(subject, wishOf('copy')));
  const wish = makingRoom(subject, wishOf(reading), modified);

  const statusAlone =
    target.type.hasStatus &&
    modified['status'] !== undefined &&
    requestFor(subject, withValueAt(live, ['status'], wish['status']), 'status');
  const main = requestFor(subject, wish);
  const request = main ?? (statusAlone || undefined);
  const { after, verdict, input: sent } = request?.run ?? {};
  const undo =
    isObject(after) && verdict && !isRefused(verdict)
      ? requestFor(
          { ...subject, live: after },
          wishedObject({ live: after, modified: live }, 'copy', target.type),
          sent?.subresource,
        )
      : undefined;
  const other = reading === 'copy' ? 'fragment' : 'copy';
  const differs = () => {
    const [own, others] = [tryWhole(subject, wish), tryWhole(subject, wishOf(other))];
    return (
      !isRefused(others) &&
      !jsonEqual(own.object && essence(own.object), others.object && essence(others.object))
    );
  };
  return {
    reading,
    otherReading: reading !== 'change' && differs() ? other : undefined,
    request,
    undo,
    ignored: ignoredParts(subject, wish),
    leavesStatus: Boolean(main && statusAlone),
  };
}
