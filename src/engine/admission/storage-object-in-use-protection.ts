import { listAt } from '../value/path.ts';
import { withDefaultItem } from './additions.ts';
import type { Plugin } from './plugin.ts';

const FINALIZERS = ['metadata', 'finalizers'];
const PROTECTIONS: Record<string, string | undefined> = {
  PersistentVolume: 'kubernetes.io/pv-protection',
  PersistentVolumeClaim: 'kubernetes.io/pvc-protection',
  VolumeAttributesClass: 'kubernetes.io/vac-protection',
};

export const storageObjectInUseProtection: Plugin = {
  mutate({ type, object, old, at }) {
    const finalizer = PROTECTIONS[type.kind];
    if (!object || old || !finalizer || listAt(object, FINALIZERS).includes(finalizer)) return undefined;
    return withDefaultItem(object, FINALIZERS, finalizer, at);
  },
};
