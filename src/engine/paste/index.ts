export { recognizePaste, type Recognized } from './recognize.ts';
