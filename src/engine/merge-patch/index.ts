export { applyMergePatch } from './apply.ts';
export { createMergePatch, createThreeWayMergePatch } from './create.ts';
