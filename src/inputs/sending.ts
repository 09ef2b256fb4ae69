import * as v from 'valibot';

export const SUBRESOURCES = ['status', 'scale', 'resize', 'ephemeralcontainers'] as const;

const word = v.optional(v.string());
const flag = v.optional(v.boolean());

/** The options of Helm, Argo CD and Flux, in the Playground and in a step alike. */
export const toolOptions = {
  release: word,
  namespace: word,
  serverSide: flag,
  replace: flag,
  recreate: flag,
  takeOwnership: flag,
  createNamespace: flag,
  noHooks: flag,
  skipCrds: flag,
  prune: flag,
  settings: word,
};
