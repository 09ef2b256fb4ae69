import type { CaseRun } from '../case/types.ts';
import { ABOUT } from '../senders/catalog.ts';
import { withMetadata } from '../server/managers/entries.ts';
import { LAST_APPLIED_PATH } from '../server/managers/last-applied.ts';
import { isRefused } from '../timeline/types.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { objectAt, stringAt, withValueAt } from '../value/path.ts';
import type { ObjectFate, Outcome } from './types.ts';
import type { Change } from '../controllers/controllers.ts';
import { groupKindOf } from '../schema/model.ts';
import { holdLive } from '../server/hold.ts';

const withoutBookkeeping = (object: Json) =>
  isObject(object) ? withMetadata(object, { managedFields: undefined, resourceVersion: undefined }) : object;

function fateOf({ verdict, failure, before, after, input }: CaseRun): ObjectFate {
  if (failure || (verdict && isRefused(verdict))) return 'refused';
  if (input.strategy === 'delete' || (before !== null && after === null)) return 'delete';
  if (before === null && after !== null) return 'create';
  return jsonEqual(withoutBookkeeping(before), withoutBookkeeping(after)) ? 'unchanged' : 'update';
}

/** The annotation is hidden in a diff, which would then show no reason for the update. */
function onlyAnnotated({ before, after }: CaseRun): string | undefined {
  const bare = (object: Json) => {
    const rest = withValueAt(withoutBookkeeping(object), LAST_APPLIED_PATH, undefined);
    const annotations = objectAt(rest, ['metadata', 'annotations']) ?? {};
    return isObject(rest) ? withMetadata(rest, { annotations, generation: undefined }) : rest;
  };
  return jsonEqual(bare(before), bare(after)) ? 'Only the last-applied annotation changes.' : undefined;
}

export function outcomeOf(run: CaseRun): Outcome {
  const { before, after, unchecked, verdict, known, input } = run;
  const change = fateOf(run);
  const remark = verdict?.remarks?.find(({ code }) => code === 'skipped' || code === 'hook');
  // With no Live, what Flux would call drift is your own change.
  const hasStatus = known.live !== 'unknown' || ABOUT[input.strategy].showsSync;
  return {
    change,
    before,
    after,
    reason: remark?.message ?? (change === 'update' ? onlyAnnotated(run) : undefined),
    status: hasStatus ? verdict?.checks?.find(({ inUse }) => inUse)?.status : undefined,
    findings: [],
    unchecked,
    run,
  };
}

export const leftAlone = (change: ObjectFate, stored: Json, reason?: string): Outcome => ({
  change,
  before: stored,
  after: stored,
  reason,
  findings: [],
  unchecked: [],
});

const stored = (object: Json) => (isObject(object) ? object : null);

/** What the controllers see of an outcome. A fragment says too little for them, and so does a merge with no server. */
export function changeOf({ change, before, after, run }: Outcome): Change | undefined {
  const { type, verdict, modified } = run ?? {};
  if (change === 'refused' || !type || !verdict || verdict.faults?.length) return undefined;
  const hasRemark = (wanted: string) => verdict.remarks?.some(({ code }) => code === wanted);
  if (hasRemark('skipped')) return undefined;
  const metadata = (field: string) => stringAt(after ?? before ?? modified, ['metadata', field]);
  const [namespace = run?.input.defaultNamespace ?? 'default', name = ''] = [
    metadata('namespace'),
    metadata('name'),
  ];
  const isAwaited = hasRemark('hook');
  // A hook may be deleted once it has run.
  const ran =
    isAwaited && after === null && modified ? holdLive(modified, { type, name, namespace }) : stored(after);
  return { groupKind: groupKindOf(type), namespace, name, before: stored(before), after: ran, isAwaited };
}
