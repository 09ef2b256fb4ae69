export { buildKustomization } from './build.ts';
export { OVERLAY_CODES } from './findings.ts';
export { overlayInputs } from './inputs.ts';
export { KUSTOMIZE_BUILD } from './part.ts';
export { isKustomizationFile, joinPath, KUSTOMIZATION_NAMES, sourceHeadingsIn } from './paths.ts';
