export { OPENING as opening } from './examples.ts';
export { SchemaView as View } from './SchemaView.tsx';
