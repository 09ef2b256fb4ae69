// The small plug-ins, which need no guard to act. They are loaded as one part.
export { defaultIngressClass, defaultStorageClass } from './default-classes.ts';
export { defaultTolerationSeconds } from './default-toleration-seconds.ts';
export { persistentVolumeClaimResize } from './persistent-volume-claim-resize.ts';
export { priority } from './priority.ts';
export { runtimeClass } from './runtime-class.ts';
export { serviceAccount } from './service-account.ts';
export { storageObjectInUseProtection } from './storage-object-in-use-protection.ts';
