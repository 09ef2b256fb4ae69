export { applyJsonPatch } from './apply.ts';
export { createJsonPatch, type Operation } from './create.ts';
