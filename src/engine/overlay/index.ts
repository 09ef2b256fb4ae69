export { applyOverlay } from './apply.ts';
export { isKustomization, readKustomization, type Kustomization, type LookUp } from './kustomization.ts';
export type { OverlayEvent, OverlayOptions, OverlayPatch, Target } from './types.ts';
