export { recognizePaste } from './recognize.ts';
export type { Recognized } from './recognized.ts';
