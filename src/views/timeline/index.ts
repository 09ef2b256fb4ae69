export { OPENING as opening } from './examples.ts';
export { Timeline as View } from './Timeline.tsx';
