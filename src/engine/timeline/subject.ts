import { kindOf } from '../schema/kind-of.ts';
import { withFieldsOf } from '../schema/newer-fields.ts';
import type { ServedType } from '../kinds/model.ts';
import type { Step } from '../senders/step.ts';
import { decodeObject } from '../server/decode.ts';
import { MANAGED_FIELDS, withMetadata, withoutEntries } from '../server/managers/entries.ts';
import type { Target } from '../server/request.ts';
import { inVersion, isOtherVersion } from '../server/versions.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { listAt, objectAt, stringAt } from '../value/path.ts';
import type { Timeline } from './types.ts';

const goesTo = (step: Step, subresource: string) => 'subresource' in step && step.subresource === subresource;

const USUAL_SCALE = { specReplicas: 'spec.replicas', statusReplicas: 'status.replicas' };

/** With no CRD to ask, a kind has the subresources that the steps use. */
function withUsedSubresources(type: ServedType, steps: readonly Step[]): ServedType {
  if (type.origin !== 'schemaless') return type;
  const scale = steps.some((step) => goesTo(step, 'scale')) ? USUAL_SCALE : undefined;
  return { ...type, scale, hasStatus: steps.some((step) => goesTo(step, 'status')) };
}

/** A kind with what Live shows of it beyond its schema. */
export const typeShownBy = (type: ServedType, live: Json | undefined): ServedType =>
  (type.model.learnFrom ?? withFieldsOf)(type, live);

/** The object that a timeline is about: `live`, or else the first that a step sends. */
export function targetOf({ live, steps, cluster }: Timeline): Target {
  const subject = kindOf(live)
    ? live
    : steps
        .map((step) => ('object' in step && !goesTo(step, 'scale') ? step.object : undefined))
        .find(kindOf);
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
export function targetOfStep(step: Step, target: Target, { cluster }: Timeline): Target {
  const name = 'object' in step && isOtherVersion(step.object, target.type) && kindOf(step.object);
  return name ? { ...target, type: cluster.typeOf(name) } : target;
}

const EPOCH = '2025-01-01T00:00:00Z';

/** Plainly made up, and the same on every run. */
export const placeholderUid = (serial: number) =>
  `00000000-0000-4000-8000-${String(serial).padStart(12, '0')}`;

/** `live` as the server would hold it: decoded and defaulted, with its managedFields as they are. */
export function holdLive(live: Json, { type, namespace }: Target): JsonObject {
  if (!isObject(live))
    throw new PatchError('invalid-input', 'The live object must be an object.', { path: [] });
  const { object } = decodeObject(
    { apiVersion: type.apiVersion, kind: type.kind, ...withoutEntries(inVersion(live, type)) },
    type,
  );
  const { uid, resourceVersion, creationTimestamp, generation } = objectAt(object, ['metadata']) ?? {};
  const managedFields = listAt(live, MANAGED_FIELDS);
  return withMetadata(object, {
    namespace: namespace || undefined,
    uid: uid ?? placeholderUid(0),
    resourceVersion: resourceVersion ?? '1',
    creationTimestamp: creationTimestamp ?? EPOCH,
    generation: generation ?? (type.model.generationFollows && !type.model.startsUncounted ? 1 : undefined),
    managedFields: managedFields.length > 0 ? managedFields : undefined,
  });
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
