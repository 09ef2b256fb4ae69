import { Field } from '../validation/field.ts';
import type { Cursor } from '../value/trace.ts';
import { jsonEqual, type JsonObject } from '../value/json.ts';
import { valueAt, withValueAt, type Path } from '../value/path.ts';
import { CONTAINER_LISTS, containersOf } from './containers.ts';

/** `*` is any item. */
const GATED_IN_VOLUME = ['projected.sources.*.clusterTrustBundle', 'projected.sources.*.podCertificate'];
const GATED_IN_CONTAINER = ['restartPolicyRules', 'env.*.valueFrom.fileKeyRef'];

const imageVolumesOf = (spec: Field) => spec.itemsAt('volumes').filter((volume) => volume.at('image').isSet);

/** An image volume goes whole, and its mounts with it. */
function imageFields(spec: Field): Field[] {
  const volumes = imageVolumesOf(spec);
  const names = volumes.map((volume) => volume.at('name').text);
  const mounts =
    names.length > 0 ? containersOf(spec).flatMap((container) => container.itemsAt('volumeMounts')) : [];
  return [...volumes, ...mounts.filter((mount) => names.includes(mount.at('name').text))];
}

/** Only a sidecar has a restart policy of its own. */
const restartPolicies = (spec: Field) =>
  CONTAINER_LISTS.flatMap((list) =>
    spec
      .at(list)
      .inEach('restartPolicy')
      .filter(({ isSet, text }) => isSet && (list !== 'initContainers' || text !== 'Always')),
  );

const within = (holders: Field[], path: string): Field[] =>
  path
    .split('.')
    .reduce(
      (fields, step) =>
        fields
          .flatMap((field) => (step === '*' ? field.items() : field.at(step)))
          .filter(({ isSet }) => isSet),
      holders,
    );

/** Each finds the fields of one feature. */
const FEATURES: ((spec: Field) => Field[])[] = [
  imageFields,
  restartPolicies,
  (spec) =>
    within(containersOf(spec), 'lifecycle')
      .filter((hooks) => hooks.at('stopSignal').isSet)
      .map((hooks) => (hooks.keys().length > 1 ? hooks.at('stopSignal') : hooks)),
  (spec) => within([spec], 'hostnameOverride'),
  ...GATED_IN_VOLUME.map((path) => (spec: Field) => within(spec.itemsAt('volumes'), path)),
  ...GATED_IN_CONTAINER.map((path) => (spec: Field) => within(containersOf(spec), path)),
];

function withoutField(object: JsonObject, { address }: Field): JsonObject {
  const [rest, parent] = [withValueAt(object, address, undefined), address.slice(0, -1)];
  return jsonEqual(valueAt(rest, parent), []) ? withValueAt(rest, parent, undefined) : rest;
}

/** Drops the fields of features that are off by default. One that the stored object uses already may stay. */
export function withoutGatedPodFields(
  object: JsonObject,
  old: JsonObject | undefined,
  path: Path,
  at?: Cursor,
): JsonObject {
  const specOf = (holder: JsonObject | undefined) =>
    path.reduce((field, step) => field.at(step), new Field(holder, { faults: [] }));
  return FEATURES.reduce((kept, find) => {
    const fields = find(specOf(kept));
    if (fields.length === 0 || find(specOf(old)).length > 0) return kept;
    for (const { address, value = null } of fields)
      address.reduce((cursor, step) => cursor?.into(step), at)?.report('drop-gated', { removed: [value] });
    return fields.reduceRight(withoutField, kept);
  }, object);
}

/** Such fields are left only where the stored object has them, so from a cluster that has their gate on. */
export function sayGatedUnchecked(spec: Field): void {
  for (const field of FEATURES.flatMap((find) => find(spec)))
    field.notChecked('This needs a feature gate that is off by default, so its rules are not modelled.');
}
