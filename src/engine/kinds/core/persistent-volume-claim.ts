import { fill } from '../../decode/fill.ts';
import { amountOf, isWholeAmount, sameQuantity } from '../../decode/quantity.ts';
import {
  checkFormat,
  checkUnchanged,
  checkUnchangedExcept,
  remarkIf,
  remarkIfSet,
} from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { qualifiedName } from '../../validation/formats.ts';
import type { JsonObject } from '../../value/json.ts';
import { objectAt, stringAt, valueAt, type Path } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { checkClaimSpec, CLAIM_DEFAULTS } from '../../pods/volume-claim.ts';
import { checkSigned } from '../shared/storage.ts';

const CLASS_ANNOTATION = 'volume.beta.kubernetes.io/storage-class';
const STORAGE = ['resources', 'requests', 'storage'];
const RESIZE_STATES = [
  'ControllerResizeInProgress',
  'ControllerResizeInfeasible',
  'NodeResizePending',
  'NodeResizeInProgress',
  'NodeResizeInfeasible',
];

/** The old field takes only claims and snapshots, and drops the rest in silence. Each of the two then fills the other. */
function withDataSources(claim: JsonObject, old: JsonObject | undefined): JsonObject {
  const spec = { ...objectAt(claim, ['spec']) };
  // References across namespaces are off by default.
  if (valueAt(spec, ['dataSourceRef', 'namespace']) && !valueAt(old, ['spec', 'dataSourceRef']))
    delete spec['dataSourceRef'];
  const source = objectAt(spec, ['dataSource']);
  const isKnown = ['/PersistentVolumeClaim', 'snapshot.storage.k8s.io/VolumeSnapshot'].includes(
    `${stringAt(source, ['apiGroup']) ?? ''}/${stringAt(source, ['kind'])}`,
  );
  if (!isKnown && !spec['dataSourceRef'] && !valueAt(old, ['spec', 'dataSource'])) delete spec['dataSource'];
  const either = spec['dataSource'] ?? spec['dataSourceRef'];
  if (either && !valueAt(either, ['namespace'])) fill(spec, { dataSource: either, dataSourceRef: either });
  return { ...claim, spec };
}

/** The fields of `spec` that this update may change. */
function changeable(root: Field): Path[] {
  const className = root.at('spec', 'storageClassName');
  const annotation = root.at('metadata', 'annotations', CLASS_ANNOTATION);
  const isBound = root.at('status', 'phase').text === 'Bound';
  const gainsClass =
    className.old === undefined && className.isSet && [undefined, className.value].includes(annotation.old);
  return [
    ...(root.at('spec', 'volumeName').old ? [] : [['volumeName']]),
    ...(gainsClass ? [['storageClassName']] : []),
    ...(isBound && root.at('spec', 'resources', 'requests').isSet ? [STORAGE] : []),
    ...(isBound ? [['volumeAttributesClassName']] : []),
  ];
}

function checkSpecKept(root: Field): void {
  const spec = root.at('spec');
  const allowed = changeable(root);
  if (sameQuantity(stringAt(spec.old, STORAGE) ?? '', stringAt(spec.value, STORAGE) ?? ''))
    allowed.push(STORAGE);
  checkUnchangedExcept(spec, allowed, () =>
    spec.forbidden(
      'spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims',
    ),
  );
  const annotation = root.at('metadata', 'annotations', CLASS_ANNOTATION);
  const movesToField =
    annotation.old !== undefined &&
    !annotation.isSet &&
    allowed.some(([name]) => name === 'storageClassName');
  if (!movesToField) checkUnchanged(annotation, () => annotation.invalid('field is immutable'));
  checkUnchanged(spec.at('volumeMode').calledAs(root, 'volumeMode'));
}

function checkSize(root: Field): void {
  const storage = root.at('spec', ...STORAGE);
  const [asked, before] = [amountOf(storage.value), amountOf(storage.old)];
  if (asked < before && asked <= amountOf(root.at('status', 'capacity', 'storage').old))
    storage.forbidden('field can not be less than status.capacity').advice =
      'A volume cannot shrink. Keep the size, or copy the data to a new, smaller claim.';
}

function checkAttributesClass(root: Field): void {
  const name = root.at('spec', 'volumeAttributesClassName');
  if (name.text || name.value === name.old || !root.at('status', 'currentVolumeAttributesClassName').isSet)
    return;
  name.forbidden(
    `update to ${name.isSet ? 'empty string' : 'nil'} is forbidden when status.currentVolumeAttributesClassName is not nil`,
  );
}

function checkStatusResource(name: string, amount: Field): boolean {
  if (!checkFormat(amount, qualifiedName, name)) return false;
  const isKnown = name === 'storage' || (name.includes('/') && !name.includes('kubernetes.io/'));
  if (!isKnown) amount.unsupported(['storage'], name);
  return isKnown;
}

export const model: KindModel = {
  defaults: CLAIM_DEFAULTS,
  validate(write) {
    checkClaimSpec(write.root.at('spec'));
    if (!write.old) return;
    checkSpecKept(write.root);
    checkSize(write.root);
    checkAttributesClass(write.root);
  },
  validateStatus({ root }) {
    const [capacity, allocated, states] = root
      .at('status')
      .fields('capacity', 'allocatedResources', 'allocatedResourceStatuses');
    for (const name of capacity.keys()) checkSigned(capacity.key(name));
    for (const name of allocated.keys())
      if (checkStatusResource(name, allocated.at(name).calledAs(allocated))) checkSigned(allocated.key(name));
    for (const name of states.keys()) {
      const state = states.at(name).calledAs(root, 'status', 'allocatedResourceStatuses');
      checkStatusResource(name, state);
      if (!RESIZE_STATES.includes(state.text)) state.unsupported(RESIZE_STATES.toSorted(), name);
    }
  },
  warn: ({ root }) => [
    ...remarkIfSet(
      root.at('metadata', 'annotations').key(CLASS_ANNOTATION),
      'deprecated since v1.8; use "storageClassName" attribute instead',
    ),
    ...['requests', 'limits'].flatMap((side) => {
      const amount = root.at('spec', 'resources', side).key('storage');
      return remarkIf(
        !isWholeAmount(amountOf(amount.value)),
        amount,
        `fractional byte value "${amount.text}" is invalid, must be an integer`,
      );
    }),
  ],
  prepare: withDataSources,
  rechecksName: true,
};
