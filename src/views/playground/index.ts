export { OPENING as opening } from './examples.ts';
export { Playground as View } from './Playground.tsx';
