import { byteLength } from '../text/format.ts';
import { listAt, valueAt } from '../value/path.ts';
import { checkAtLeast, checkFormat, checkLabels, checkUnchanged, need, tooLong } from './checks.ts';
import type { Field, Write } from './field.ts';
import { finalizerName, pathSegment, qualifiedName, type Format } from './formats.ts';

const MOST_ANNOTATION_BYTES = 262_144;
const LAST_APPLIED_KEY = 'kubectl.kubernetes.io/last-applied-configuration';

export const isUnqualifiedFinalizer = (name: string): boolean => finalizerName(name).length > 0;

export function checkAnnotations(annotations: Field): void {
  let size = 0;
  for (const key of annotations.keys()) {
    const annotation = annotations.at(key);
    for (const problem of qualifiedName(key.toLowerCase()))
      annotation.calledAs(annotations).invalid(problem, key);
    size += byteLength(key) + byteLength(annotation.text);
  }
  if (size <= MOST_ANNOTATION_BYTES) return;
  const copy = annotations.at(LAST_APPLIED_KEY);
  const isCopyAtFault = size - byteLength(copy.text) <= MOST_ANNOTATION_BYTES;
  const fault = tooLong(isCopyAtFault ? copy.calledAs(annotations) : annotations, MOST_ANNOTATION_BYTES);
  if (isCopyAtFault)
    fault.advice = `Client-side \`kubectl apply\` keeps a copy of the whole manifest in an annotation, which makes them ${size} bytes. Use \`kubectl apply --server-side\`, which needs no copy.`;
}

function checkOwners(list: Field): void {
  const label = (owner: Field) => `${owner.at('kind').text}/${owner.at('name').text}`;
  for (const owner of list.items()) {
    const part = (name: string) => owner.at(name).calledAs(list, name);
    if (!/^(?:[^/]*\/)?[^/]+$/.test(part('apiVersion').text))
      part('apiVersion').invalid('version must not be empty');
    for (const name of ['kind', 'name', 'uid']) if (!part(name).text) part(name).invalid('must not be empty');
    if (part('apiVersion').text === 'v1' && part('kind').text === 'Event')
      owner.calledAs(list).invalid('/v1, Kind=Event is disallowed from being an owner');
  }
  const [first, ...others] = list.items().filter((owner) => owner.at('controller').value);
  for (const other of others) {
    const rivals = [first ?? other, other];
    const detail = `Only one reference can have Controller set to true. Found "true" in references for ${rivals.map(label).join(' and ')}`;
    list.clashes(detail, rivals);
  }
}

function checkFinalizers(list: Field): void {
  if (!list.isSet) return;
  const names = list.texts();
  for (const finalizer of list.items()) checkFormat(finalizer.calledAs(list), qualifiedName);
  if (names.includes('orphan') && names.includes('foregroundDeletion'))
    list.invalid('finalizer orphan and foregroundDeletion cannot be both set');
  if (!valueAt(list.review.old, ['metadata', 'deletionTimestamp'])) return;
  const had = new Set(listAt(list.old, []));
  const added = [...new Set(names.filter((name) => !had.has(name)))].sort();
  if (added[0] === undefined) return;
  const detail = `no new finalizers can be added if the object is being deleted, found new finalizers []string{${added.map((name) => JSON.stringify(name)).join(', ')}}`;
  list.forbidden(detail).address = [...list.address, { value: added[0] }];
}

function checkNamePrefix(root: Field, format: Format): void {
  const prefix = root.at('metadata', 'generateName');
  if (!prefix.text) return;
  // A prefix may end in a dash. The server masks it, and the character before it too.
  const masked = format === pathSegment ? `${prefix.text}a` : prefix.text.replace(/.-$/, 'a');
  for (const problem of format(masked)) prefix.invalid(problem);
}

/** What holds for the metadata of every kind. A name cannot change, so only a create checks it. */
export function validateMetadata({ root, old }: Write, nameFormat: Format, rechecksName = false): void {
  const metadata = root.at('metadata');
  if (old)
    for (const name of ['uid', 'deletionTimestamp', 'deletionGracePeriodSeconds'])
      checkUnchanged(metadata.at(name));
  else if (need(metadata.at('name'), 'name or generateName is required'))
    checkFormat(metadata.at('name'), nameFormat);
  if (old) checkNamePrefix(root, pathSegment);
  if (!old || rechecksName) checkNamePrefix(root, nameFormat);
  checkAtLeast(metadata.at('generation'), 0);
  checkLabels(metadata.at('labels'));
  checkAnnotations(metadata.at('annotations'));
  checkOwners(metadata.at('ownerReferences'));
  checkFinalizers(metadata.at('finalizers'));
}

/** The metadata of a template for claims, which may have labels and annotations alone. */
export function checkTemplateMetadata(metadata: Field): void {
  checkAnnotations(metadata.at('annotations'));
  checkLabels(metadata.at('labels'));
  for (const name of metadata.keys())
    if (name !== 'labels' && name !== 'annotations')
      metadata
        .at(name)
        .calledAs(metadata, name === 'uid' ? 'uID' : name)
        .forbidden('cannot be set');
}
