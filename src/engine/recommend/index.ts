export { recommendRequest } from './request.ts';
export type { Reading } from './wish.ts';
