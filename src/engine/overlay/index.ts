export { applyOverlay } from './apply.ts';
export { isKustomization, readKustomization, type Kustomization, type LookUp } from './kustomization.ts';
export type { OverlayEvent, OverlayPatch, Target } from './types.ts';
