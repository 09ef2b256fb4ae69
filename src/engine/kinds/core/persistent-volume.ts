import { fillAt } from '../../decode/fill.ts';
import { amountOf } from '../../decode/quantity.ts';
import {
  changedAt,
  checkUnchanged,
  firstChange,
  need,
  remarkIf,
  remarkIfSet,
} from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { checkNodeSelector } from '../../validation/selectors.ts';
import { valueAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { deprecatedSources } from '../../pods/deprecations.ts';
import { checkSigned } from '../shared/storage.ts';
import { checkVolumeAccess, checkVolumeSources, sourcesOf, VOLUME_DEFAULTS } from '../shared/volume-spec.ts';

const WARNED_SOURCES = ['cephfs', 'photonPersistentDisk', 'scaleIO', 'storageos', 'glusterfs', 'rbd'];

function checkCapacity(capacity: Field): void {
  need(capacity);
  if (capacity.keys().join() !== 'storage') capacity.unsupported(['storage'], capacity.value ?? null);
  for (const amount of capacity.keys().map((name) => capacity.key(name))) {
    checkSigned(amount);
    if (amountOf(amount.value) <= 0n) amount.invalid('must be greater than zero');
  }
}

function checkPlacement(spec: Field): void {
  const affinity = spec.at('nodeAffinity');
  if (!affinity.isSet && Object.keys(sourcesOf(spec.value))[0] === 'local')
    affinity.required('Local volume requires node affinity');
  checkNodeSelector(affinity.at('required'));
  const policy = spec.at('persistentVolumeReclaimPolicy');
  if (policy.text === 'Recycle' && /^\/+\.?$/.test(spec.at('hostPath', 'path').text))
    policy.forbidden("may not be 'recycle' for a hostPath mount of '/'");
}

function checkAttributesClass(spec: Field): void {
  const name = spec.at('volumeAttributesClassName');
  if (name.isSet) need(spec.at('csi'), 'has to be specified when using volumeAttributesClassName');
  else if (name.old) name.forbidden('update from non-nil value to nil is forbidden');
}

function checkUpdate(root: Field): void {
  const spec = root.at('spec');
  const expansionSecret = ['csi', 'controllerExpandSecretRef'];
  const [was, is] = [sourcesOf(spec.old), sourcesOf(spec.value)];
  const gainsSecret = was['csi'] && is['csi'] && !valueAt(was, expansionSecret);
  const changed = firstChange(was, gainsSecret ? withValueAt(is, expansionSecret, undefined) : is, []);
  if (changed)
    Object.assign(
      spec.at('persistentvolumesource').forbidden('spec.persistentvolumesource is immutable after creation'),
      changedAt(['spec', ...changed]),
    );
  checkUnchanged(spec.at('volumeMode').calledAs(root, 'volumeMode'));
  const affinity = spec.at('nodeAffinity').calledAs(root, 'nodeAffinity');
  if (affinity.old)
    checkUnchanged(affinity, () =>
      affinity.invalid(
        'field is immutable, except for updating from beta label to GA',
        affinity.value ?? null,
      ),
    );
}

export const model: KindModel = {
  defaults: {
    ...VOLUME_DEFAULTS,
    'core.v1.PersistentVolume'(volume, at) {
      const usual = { persistentVolumeReclaimPolicy: 'Retain', volumeMode: 'Filesystem' };
      fillAt(volume, ['spec'], usual, at);
      fillAt(volume, ['status'], { phase: 'Pending' }, at);
    },
  },
  validate({ root, old }) {
    const spec = root.at('spec');
    checkVolumeAccess(spec);
    checkCapacity(spec.at('capacity'));
    checkVolumeSources(spec);
    checkPlacement(spec);
    checkAttributesClass(spec);
    if (old) checkUpdate(root);
  },
  validateStatus() {},
  warn({ root }) {
    const [spec, annotation] = [
      root.at('spec'),
      root.at('metadata', 'annotations').key('volume.beta.kubernetes.io/storage-class'),
    ];
    const policy = spec.at('persistentVolumeReclaimPolicy');
    return [
      ...remarkIfSet(annotation, 'deprecated since v1.8; use "storageClassName" attribute instead'),
      ...remarkIf(
        policy.text === 'Recycle',
        policy,
        'The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.',
      ),
      ...deprecatedSources(spec, WARNED_SOURCES),
    ];
  },
  prepare: (volume, old) =>
    old
      ? volume
      : {
          ...volume,
          status: {
            phase: 'Pending',
            lastPhaseTransitionTime: valueAt(volume, ['metadata', 'creationTimestamp']) ?? null,
          },
        },
  prepareStatus(volume, old, now) {
    const [phase, time] = [
      ['status', 'phase'],
      ['status', 'lastPhaseTransitionTime'],
    ];
    const [sent, stored] = [valueAt(volume, time), valueAt(old, time)];
    if (valueAt(volume, phase) === valueAt(old, phase)) return withValueAt(volume, time, sent ?? stored);
    return withValueAt(volume, time, sent && sent !== stored ? sent : now);
  },
  rechecksName: true,
};
