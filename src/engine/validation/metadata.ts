import type { ResourceType } from '../schema/model.ts';
import type { JsonObject } from '../value/json.ts';
import { listAt, objectAt, stringAt, valueAt } from '../value/path.ts';
import type { Write } from './write.ts';
import { forbidden, invalidValue, required, requireUnchanged, type Fault } from './faults.ts';

const FINALIZERS = ['metadata', 'finalizers'];
const LABELS = ['metadata', 'labels'];
const IMMUTABLE = ['uid', 'deletionTimestamp', 'deletionGracePeriodSeconds'].map((name) => [
  'metadata',
  name,
]);
const OWNERS = ['metadata', 'ownerReferences'];
const STANDARD_FINALIZERS = ['kubernetes', 'orphan', 'foregroundDeletion'];
/** Only these kinds insist on a domain in a finalizer's name. */
const STRICT_GROUPS =
  /^(?:v1|(?:apps|batch|policy|autoscaling|networking\.k8s\.io|rbac\.authorization\.k8s\.io)\/.*)$/;

export const isUnqualifiedFinalizer = (name: string) =>
  !name.includes('/') && !STANDARD_FINALIZERS.includes(name);

function checkOwners(object: JsonObject, faults: Fault[]): void {
  const owners = listAt(object, OWNERS) as JsonObject[];
  const label = (owner: JsonObject) => `${stringAt(owner, ['kind'])}/${stringAt(owner, ['name'])}`;
  let controller: JsonObject | undefined;
  for (const owner of owners) {
    for (const [field, noun] of Object.entries({
      apiVersion: 'version',
      kind: 'kind',
      name: 'name',
      uid: 'uid',
    })) {
      if (!owner[field]) faults.push(invalidValue([...OWNERS, field], '', `${noun} must not be empty`));
    }
    if (owner['controller'] !== true) continue;
    if (controller) {
      const detail = `Only one reference can have Controller set to true. Found "true" in references for ${label(controller)} and ${label(owner)}`;
      faults.push({
        ...invalidValue(OWNERS, owners, detail),
        rivals: [controller, owner].map((rival) => [...OWNERS, owners.indexOf(rival)]),
      });
    }
    controller ??= owner;
  }
}

function checkFinalizers(
  object: JsonObject,
  old: JsonObject | undefined,
  type: ResourceType,
  faults: Fault[],
): void {
  const finalizers = listAt(object, FINALIZERS) as string[];
  if (valueAt(old, ['metadata', 'deletionTimestamp'])) {
    const had = new Set(listAt(old, FINALIZERS));
    const added = [...new Set(finalizers.filter((name) => !had.has(name)))].sort();
    const detail = `no new finalizers can be added if the object is being deleted, found new finalizers []string{${added.map((name) => JSON.stringify(name)).join(', ')}}`;
    if (added[0] !== undefined)
      faults.push({ ...forbidden(FINALIZERS, detail), address: [...FINALIZERS, { value: added[0] }] });
  }
  if (finalizers.includes('orphan') && finalizers.includes('foregroundDeletion')) {
    faults.push(
      invalidValue(FINALIZERS, finalizers, 'finalizer orphan and foregroundDeletion cannot be both set'),
    );
  }
  finalizers.forEach((name, index) => {
    if (!isUnqualifiedFinalizer(name) || type.origin !== 'built-in' || !STRICT_GROUPS.test(type.apiVersion))
      return;
    faults.push(
      invalidValue(
        [...FINALIZERS, index],
        name,
        'name is neither a standard finalizer name nor is it fully qualified',
      ),
    );
  });
}

const LABEL_VALUE = /^(?:[A-Za-z\d](?:[-\w.]*[A-Za-z\d])?)?$/;
const LABEL_VALUE_RULE =
  "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')";

export function validateMetadata({ object, old, type, faults }: Write): void {
  if (!stringAt(object, ['metadata', 'name']))
    faults.push(required(['metadata', 'name'], 'name or generateName is required'));
  checkFinalizers(object, old, type, faults);
  for (const path of IMMUTABLE) requireUnchanged(object, old, path, faults);
  const labels = objectAt(object, LABELS);
  for (const key in labels) {
    const value = labels[key] as string;
    const broken =
      value.length > 63 ? 'must be no more than 63 bytes' : !LABEL_VALUE.test(value) && LABEL_VALUE_RULE;
    if (broken) faults.push({ ...invalidValue(LABELS, value, broken), address: [...LABELS, key] });
  }
  checkOwners(object, faults);
}
