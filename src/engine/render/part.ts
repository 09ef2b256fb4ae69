import type { Part } from '../value/part.ts';
import type { buildKustomization } from './build.ts';

export const KUSTOMIZE_BUILD: Part<typeof buildKustomization> = {
  load: async () => (await import('./build.ts')).buildKustomization,
};
