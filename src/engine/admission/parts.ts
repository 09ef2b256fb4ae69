import type { Part } from '../value/part.ts';
import type { Plugin } from './plugin.ts';

export const BUILT_IN_PLUGINS: Part<typeof import('./built-in.ts')> = { load: () => import('./built-in.ts') };

export const LIMIT_RANGER: Part<Plugin> = {
  load: async () => (await import('./limit-ranger.ts')).limitRanger,
};

export const POD_SECURITY: Part<Plugin> = {
  load: async () => (await import('./pod-security/index.ts')).podSecurity,
};

export const RESOURCE_QUOTA: Part<Plugin> = {
  load: async () => (await import('./resource-quota/index.ts')).resourceQuota,
};
