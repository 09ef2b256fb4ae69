import * as v from 'valibot';

const word = v.optional(v.string());
const flag = v.optional(v.boolean());

/** The options of Helm, Argo CD and Flux, in the Playground and in a step alike. */
export const toolOptions = {
  release: word,
  namespace: word,
  serverSide: flag,
  replace: flag,
  takeOwnership: flag,
  prune: flag,
  settings: word,
};
