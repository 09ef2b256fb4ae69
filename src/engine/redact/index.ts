export { hideCredentials } from './credentials.ts';
export { maskSecrets, type SecretMask } from './mask.ts';
export { countSigns as countSecretSigns } from './signs.ts';
export type { Redaction, Replacement } from './stretches.ts';
export { hideSecrets, redactSecrets } from './texts.ts';
