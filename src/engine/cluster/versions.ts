import { KUBERNETES_VERSION } from '../schema/built-in.ts';
import type { Part } from '../value/part.ts';
import type { inVersion } from './older/in-version.ts';

/** The versions that are modelled, newest first. */
export const KUBERNETES_VERSIONS = ['1.34', '1.33', '1.32', '1.31', '1.30'] as const;
export type KubernetesVersion = (typeof KUBERNETES_VERSIONS)[number];

/** `1.31` of `v1.31.4-eks-2d5f260`, if that is one of them. */
export const minorVersion = (version: string): KubernetesVersion | undefined =>
  KUBERNETES_VERSIONS.find((minor) => minor === /^v?(1\.\d+)(?:[.+-]|$)/.exec(version)?.[1]);

/** The version whose answers a server gets: its own, or else the nearest. */
export function modelledVersion(version: string): string {
  const minor = Number(/^v?1\.(\d+)/.exec(version)?.[1]);
  const nearest = KUBERNETES_VERSIONS.findLast((known) => Number(known.slice('1.'.length)) >= minor);
  return nearest && nearest !== KUBERNETES_VERSIONS[0] ? nearest : KUBERNETES_VERSION;
}

export const OLDER_VERSIONS: Part<typeof inVersion> = {
  load: async () => (await import('./older/in-version.ts')).inVersion,
};
