import { fill, filling, structIn, type Defaults } from '../../decode/fill.ts';

export const CLAIM_DEFAULTS: Defaults = {
  'core.v1.PersistentVolumeClaimSpec': filling({ volumeMode: 'Filesystem' }),
  'core.v1.PersistentVolumeClaim': (claim, at) =>
    fill(structIn(claim, 'status'), { phase: 'Pending' }, at?.into('status')),
};
