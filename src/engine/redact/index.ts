export { hideCredentials } from './credentials.ts';
export { isDistinctive } from './ordinary.ts';
export { Origin, type InputDocument } from './pass.ts';
export { countSigns as countSecretSigns } from './signs.ts';
export { REDACTED, withStandIns, withStandInsNamed } from './stand-ins.ts';
export type { Redaction, Replacement } from './stretches.ts';
export { hideSecrets } from './texts.ts';
