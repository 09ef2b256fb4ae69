import { kindOf } from '../schema/model.ts';
import { withFieldsOf } from '../schema/newer-fields.ts';
import type { ServedType } from '../kinds/model.ts';
import { EPOCH, isOtherVersion } from '../server/hold.ts';
import { MANAGED_FIELDS } from '../server/managers/entries.ts';
import type { Target } from '../server/request.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { listAt, stringAt } from '../value/path.ts';
import type { Timeline, TimelineStep } from './types.ts';

const goesTo = (step: TimelineStep, subresource: string) =>
  'subresource' in step && step.subresource === subresource;

const USUAL_SCALE = { specReplicas: 'spec.replicas', statusReplicas: 'status.replicas' };

/** With no CRD to ask, a kind has the subresources that the steps use. */
function withUsedSubresources(type: ServedType, steps: readonly TimelineStep[]): ServedType {
  if (type.origin !== 'schemaless') return type;
  const scale = steps.some((step) => goesTo(step, 'scale')) ? USUAL_SCALE : undefined;
  return { ...type, scale, hasStatus: steps.some((step) => goesTo(step, 'status')) };
}

/** A kind with what Live shows of it beyond its schema. */
export const typeShownBy = (type: ServedType, live: Json | undefined): ServedType =>
  (type.model.learnFrom ?? withFieldsOf)(type, live);

/** The object that a timeline is about: `live`, or else the first that a step sends. */
export function targetOf({ live, subject: named, steps, cluster }: Timeline): Target {
  const subject = kindOf(live)
    ? live
    : (steps
        .map((step) => ('object' in step && !goesTo(step, 'scale') ? step.object : undefined))
        .find(kindOf) ?? named);
  const kind = kindOf(subject);
  if (!kind)
    throw new PatchError(
      'invalid-input',
      'A timeline needs an object with an `apiVersion` and a `kind`: a live one, or one that a step creates or applies.',
    );
  const type = withUsedSubresources(typeShownBy(cluster.typeOf(kind), live), steps);
  return {
    type,
    name: stringAt(subject, ['metadata', 'name']) ?? '',
    namespace: type.namespaced ? stringAt(subject, ['metadata', 'namespace']) || 'default' : '',
  };
}

/** A step goes to the version that its object names, if the kind has several. */
export function targetOfStep(step: TimelineStep, target: Target, { cluster }: Timeline): Target {
  const name = 'object' in step && isOtherVersion(step.object, target.type) && kindOf(step.object);
  return name ? { ...target, type: cluster.typeOf(name) } : target;
}

export const formatTime = (milliseconds: number) => `${new Date(milliseconds).toISOString().slice(0, -5)}Z`;

/** The latest time that an object knows of, so that the timeline's clock can go on from there. */
export function latestTime(object: JsonObject | null): number {
  let latest = stringAt(object, ['metadata', 'creationTimestamp']) ?? EPOCH;
  for (const entry of listAt(object, MANAGED_FIELDS)) {
    const time = stringAt(entry, ['time']) ?? '';
    if (time > latest) latest = time;
  }
  return Date.parse(latest) || Date.parse(EPOCH);
}
