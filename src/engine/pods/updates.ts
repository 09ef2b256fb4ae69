import { checkBetween, checkUnchangedExcept } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { matchesLabels } from '../validation/selectors.ts';
import { jsonEqual, type Json } from '../value/json.ts';
import { childAt, listAt, type Path } from '../value/path.ts';
import { APP_ARMOR, checkPodAnnotations, MIRROR } from './annotations.ts';
import { checkImageTrimmed, containersOf } from './containers.ts';
import { freeAffinity, REQUIRED } from './scheduling.ts';
import { checkPodSpec } from './spec.ts';

const POD_IS_FIXED =
  'pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)';

/** What holds for a Pod on every endpoint but `status`. */
export function checkPod(pod: Field): void {
  const spec = pod.at('spec');
  checkPodAnnotations(pod.at('metadata', 'annotations'), spec);
  checkPodSpec(spec);
  containersOf(spec).forEach(checkImageTrimmed);
  if (spec.at('serviceAccountName').isSet) return;
  for (const source of spec.itemsAt('volumes').flatMap((volume) => volume.itemsAt('projected', 'sources')))
    if (source.at('serviceAccountToken').isSet)
      source.at('serviceAccountToken').forbidden('must not be specified when serviceAccountName is not set');
}

export function checkAnnotationUpdates(annotations: Field): void {
  for (const key of new Set([...annotations.keys(), ...Object.keys(annotations.old ?? {})])) {
    const noun =
      key === MIRROR ? 'mirror pod annotation' : key.startsWith(APP_ARMOR) && 'AppArmor annotations';
    const annotation = annotations.key(key);
    if (noun && annotation.value !== annotation.old)
      annotation.forbidden(`may not ${annotation.old === undefined ? 'add' : 'remove or update'} ${noun}`);
  }
}

function checkOnlyAdded(tolerations: Field, gates: Field): void {
  const identity = (toleration: Json) =>
    JSON.stringify(['key', 'operator', 'value', 'effect'].map((name) => childAt(toleration, name)));
  const kept = new Set(listAt(tolerations.value, []).map(identity));
  if (listAt(tolerations.old, []).some((toleration) => !kept.has(identity(toleration))))
    tolerations.forbidden('existing toleration can not be modified except its tolerationSeconds');
  const had = new Set(listAt(gates.old, []).map((gate) => childAt(gate, 'name')));
  for (const name of gates.inEach('name'))
    if (!had.has(name.text))
      name.forbidden(`only deletion is allowed, but found new scheduling gate '${name.text}'`);
}

/** While gates hold a pod back, the nodes that it may run on can still be narrowed. */
function checkOnlyNarrowed(spec: Field): void {
  const selector = spec.at('nodeSelector');
  const terms = spec.at('affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms');
  if (!matchesLabels({ matchLabels: selector.old ?? {} }, selector.value))
    selector.invalid(
      'only additions to spec.nodeSelector are allowed (no mutations or deletions)',
      selector.value ?? null,
    );
  const count = listAt(terms.old, []).length;
  if (count === 0) return;
  if (terms.items().length !== count)
    return void terms.invalid(
      'no additions/deletions to non-empty NodeSelectorTerms list are allowed',
      terms.value ?? null,
    );
  const keepsStart = (list: Field) =>
    listAt(list.old, []).every((item, index) => jsonEqual(item, list.at(index).value));
  for (const term of terms.items())
    if (!keepsStart(term.at('matchExpressions')) || !keepsStart(term.at('matchFields')))
      term.invalid('only additions are allowed (no mutations or deletions)');
}

export function checkPodUpdate(pod: Field): void {
  const spec = pod.at('spec');
  const free: Path[] = [['tolerations'], ['activeDeadlineSeconds'], ['schedulingGates']];
  checkAnnotationUpdates(pod.at('metadata', 'annotations'));
  for (const name of ['containers', 'initContainers']) {
    const list = spec.at(name);
    if (list.items().length !== listAt(list.old, []).length)
      return void list.forbidden('pod updates may not add or remove containers');
    free.push(...list.items().map((_, index) => [name, index, 'image']));
  }
  const deadline = spec.at('activeDeadlineSeconds');
  if ((deadline.number ?? 0) < 0 || (deadline.number ?? 0) >= 2 ** 31)
    return checkBetween(deadline, 0, 2 ** 31 - 1);
  if ((deadline.number ?? 0) > Number(deadline.old))
    return void deadline.invalid('must be less than or equal to previous value');
  if (deadline.old && !deadline.isSet)
    deadline.invalid('must not update from a positive integer to nil value', null);
  checkOnlyAdded(spec.at('tolerations'), spec.at('schedulingGates'));
  if (spec.at('schedulingGates').old) {
    checkOnlyNarrowed(spec);
    free.push(['nodeSelector'], freeAffinity(spec));
  }
  checkUnchangedExcept(spec, free, () => spec.forbidden(POD_IS_FIXED));
}
