import { difference, intersection, setOfPaths } from '../apply/field-set.ts';
import { fieldKey } from '../apply/keys.ts';
import { namedSchema } from '../schema/built-in.ts';
import type { ServedType } from '../kinds/model.ts';
import { jsonEqual, type JsonObject } from '../value/json.ts';
import { objectAt, valueAt, withValueAt } from '../value/path.ts';
import { decodeObject } from './hold.ts';
import { receive } from './receive.ts';
import {
  MANAGED_FIELDS,
  readEntries,
  sameManager,
  withEntries,
  withoutEntries,
  type Entry,
} from './managers/entries.ts';
import { invalid, Refusal } from './refusal.ts';
import type { Context, Request, Response } from './request.ts';
import { requireCurrent, requireSameTarget } from './identity.ts';
import { storeUpdate } from './store.ts';
import { checkAtLeast } from '../validation/checks.ts';
import { startWrite } from '../validation/field.ts';

const IN_SCALE = setOfPaths([['f:spec', 'f:replicas']]);

const scaleType = (parent: ServedType): ServedType => ({
  ...parent,
  apiVersion: 'autoscaling/v1',
  kind: 'Scale',
  origin: 'built-in',
  hasStatus: false,
  schema: namedSchema('autoscaling.v1.Scale'),
});

/** The small object that `/scale` shows in the place of the real one. */
function scaleOf(object: JsonObject, type: ServedType): JsonObject {
  const {
    name = '',
    namespace = '',
    uid = '',
    resourceVersion = '',
    creationTimestamp = null,
  } = objectAt(object, ['metadata']) ?? {};
  const count = (path = '') => ({ replicas: valueAt(object, path.split('.')) ?? 0 });
  const metadata = { name, namespace, uid, resourceVersion, creationTimestamp };
  const scale = {
    apiVersion: 'autoscaling/v1',
    kind: 'Scale',
    metadata,
    spec: count(type.scale?.specReplicas),
    status: count(type.scale?.statusReplicas),
  };
  return decodeObject(scale, scaleType(type));
}

/** Kubernetes 1.34 tries to convert the Scale as if it were the custom resource. */
function customApplyRefusal({ name }: Context, hasOwners: boolean): Refusal {
  const failure = hasOwners
    ? `failed to convert new object (/${name}`
    : 'failed to create manager for existing fields: failed to convert live object (/';
  const message = `${failure}; autoscaling/v1, Kind=Scale) to proper version: request to convert CR to an invalid group/version: autoscaling/v1`;
  return new Refusal(500, message, {
    cause: { message: 'This server cannot apply to the `scale` of a custom resource. Use a merge patch.' },
  });
}

/** The request goes to a Scale, whose owners are those of the object's replicas. Count and owners then come back. */
export function writeScale(stored: JsonObject, request: Request, context: Context): Response {
  const { type } = context;
  const path = type.scale?.specReplicas.split('.') ?? [];
  const inParent = setOfPaths([path.map(fieldKey)]);
  const entries = readEntries(stored, type.schema);
  const ownsReplicas = (entry: Entry) => intersection(entry.fields, inParent) !== undefined;
  const scale = withEntries(
    scaleOf(stored, type),
    entries
      .filter(ownsReplicas)
      .map((entry) => ({ ...entry, apiVersion: 'autoscaling/v1', fields: IN_SCALE })),
  );
  const scaleContext = { ...context, type: scaleType(type) };
  const isCustom = type.origin !== 'built-in';
  const isCustomApply = isCustom && request.verb === 'apply';
  if (isCustomApply && !entries.some(ownsReplicas)) throw customApplyRefusal(context, false);
  const written = receive(scale, request, scaleContext);
  if (isCustomApply && !jsonEqual(written.object['spec'], scale['spec']))
    throw customApplyRefusal(context, true);
  requireSameTarget(written.object, context);
  const { root, faults } = startWrite(written.object, undefined, scaleContext.type);
  checkAtLeast(root.at('spec', 'replicas'), 0);
  if (faults.length > 0) throw invalid(scaleContext, faults, written.object);
  requireCurrent(written.object, stored, request, context);

  const owners = written.entries.filter(({ fields }) => intersection(fields, IN_SCALE));
  const kept = entries.map((entry) =>
    owners.some((owner) => sameManager(owner, entry))
      ? entry
      : { ...entry, fields: difference(entry.fields, inParent) },
  );
  const added = owners
    .filter((owner) => !entries.some((entry) => sameManager(owner, entry)))
    .map((owner) => ({ ...owner, apiVersion: type.apiVersion, fields: inParent }));
  // An updater that keeps the count is not recognised under the Scale's API version, and ends up with two entries.
  const isSplit = added.some((owner) => kept.some((entry) => entry.fields && sameManager(owner, entry)));
  if (isSplit) context.trace?.({ stage: 'server', rule: 'undetermined', address: MANAGED_FIELDS });
  const object = withValueAt(
    withoutEntries(stored),
    path,
    valueAt(written.object, ['spec', 'replicas']) ?? 0,
  );
  return storeUpdate(
    { object, entries: [...added, ...kept.filter(({ fields }) => fields)] },
    stored,
    request,
    context,
  );
}
