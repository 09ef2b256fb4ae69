import { amountOf } from '../decode/quantity.ts';
import type { JsonObject } from '../value/json.ts';
import { stringAt, valueAt } from '../value/path.ts';
import { forbidden, type Plugin } from './plugin.ts';

const STORAGE_CLASS = 'StorageClass.storage.k8s.io';
export const CLAIM_SIZE = ['spec', 'resources', 'requests', 'storage'];

/** The annotation is older than the field, and wins. */
export const storageClassOf = (claim: JsonObject): string | undefined =>
  stringAt(claim, ['metadata', 'annotations', 'volume.beta.kubernetes.io/storage-class']) ??
  stringAt(claim, ['spec', 'storageClassName']);

export const persistentVolumeClaimResize: Plugin = {
  validate(admission) {
    const { object, old, subresource, cluster } = admission;
    if (!object || !old || subresource) return;
    if (amountOf(valueAt(object, CLAIM_SIZE)) <= amountOf(valueAt(old, CLAIM_SIZE))) return;
    const name = storageClassOf(old);
    // A Live that is silent about its class may be a manifest, to which a default class was added.
    const found = name === '' ? null : cluster.get(STORAGE_CLASS, '', name ?? '');
    if (found === undefined)
      return admission.notChecked({
        reason:
          "Whether the claim's StorageClass has `allowVolumeExpansion`, without which the server answers 403.",
        address: CLAIM_SIZE,
      });
    if (found?.['allowVolumeExpansion']) return;
    throw forbidden(
      admission,
      'only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize',
      {
        plugin: 'PersistentVolumeClaimResize',
        guard: name ? { kind: 'StorageClass', name } : undefined,
        addresses: [CLAIM_SIZE],
      },
    );
  },
};
