export { recommendRequest, type Recommendation, type Recommended } from './request.ts';
export type { Reading } from './wish.ts';
