export { recognizePaste } from './recognize.ts';
export type { Recognized } from './patch-command.ts';
