import { groupKindOf } from '../schema/model.ts';
import { compactJson } from '../text/format.ts';
import { formatFieldPath, type Fault } from '../validation/faults.ts';
import { appendAt } from '../value/collections.ts';
import type { JsonObject } from '../value/json.ts';
import { stringAt } from '../value/path.ts';
import { invalid } from './refusal.ts';
import type { Context, Request } from './request.ts';
import { validate } from './validate.ts';

/** Items move, so a fault is the same one at any index. */
const kindOfFault = ({ path, type, detail }: Fault) =>
  `${formatFieldPath(path.filter((step) => typeof step === 'string'))} ${type} ${detail}`;
const withItsValue = (fault: Fault) => `${kindOfFault(fault)} ${compactJson(fault.value ?? null)}`;

/** The faults that have a like one among `earlier`. There may not be more of them than before. */
function alreadyThere(faults: Fault[], earlier: Fault[], identify: (fault: Fault) => string): Set<Fault> {
  const unclaimed = new Map<string, Fault[]>();
  for (const fault of earlier) appendAt(unclaimed, identify(fault), fault);
  const found = new Set<Fault>();
  for (const fault of faults) {
    const like = unclaimed.get(identify(fault))?.pop();
    if (like) found.add(fault);
  }
  return found;
}

/** The faults for which an update is refused. */
function decisiveFaults(
  faults: Fault[],
  old: JsonObject,
  { subresource }: Request,
  { type, tolerated }: Context,
): Fault[] {
  const keepables = faults.filter((fault) => fault.keepable);
  const kept = alreadyThere(
    keepables,
    keepables.length > 0 ? validate(old, old, type, subresource).faults : [],
    withItsValue,
  );
  const excused = alreadyThere(
    faults,
    tolerated ? validate(old, undefined, type, subresource).faults : [],
    kindOfFault,
  );
  for (const fault of excused) tolerated?.push(fault);
  return faults.filter((fault) => !kept.has(fault) && !excused.has(fault));
}

const othersOfKind = ({ cluster, type, namespace, name }: Context) =>
  cluster
    .list(groupKindOf(type))
    .filter(
      (other) =>
        stringAt(other, ['metadata', 'name']) !== name ||
        (stringAt(other, ['metadata', 'namespace']) ?? namespace) !== namespace,
    );

/** Refuses an invalid write, and notes the warnings and the gaps of a valid one. */
export function requireValid(
  object: JsonObject,
  old: JsonObject | undefined,
  request: Request,
  context: Context,
  sent = object,
): void {
  const isPartial = !context.cluster.listsAll(groupKindOf(context.type));
  const demand = { sent, others: () => othersOfKind(context), isPartial };
  const write = validate(object, old, context.type, request.subresource, demand);
  for (const warning of write.warnings) context.warnings.push(warning);
  const faults =
    old && write.faults.length > 0 ? decisiveFaults(write.faults, old, request, context) : write.faults;
  if (faults.length > 0) throw invalid(context, faults, object);
  const { warn, warnStatus } = context.type.model;
  const { subresource } = request;
  const remarks =
    subresource === 'status' ? warnStatus : subresource && subresource !== 'scale' ? undefined : warn;
  for (const gap of write.unchecked) context.unchecked.push(gap);
  for (const warning of new Set(remarks?.(write))) context.warnings.push(warning);
}
