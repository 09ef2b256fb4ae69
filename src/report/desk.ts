import { Cluster, Memo, SourceReader, type Json, type Parts } from '../engine/internal.ts';

/** All that is kept from one report to the next, so that a keystroke recomputes only what it changed. */
export interface Desk {
  readonly memo: Memo;
  readonly reader: SourceReader;
  /** The same cluster for as long as the CRDs are the same documents. */
  clusterWith(crds?: readonly Json[]): Cluster;
}

export function createDesk(parts: Parts): Desk {
  const [memo, bare] = [new Memo(), new Cluster(parts)];
  return {
    memo,
    reader: new SourceReader(),
    clusterWith: (crds = []) => memo.recall('cluster', [...crds], () => bare.withCrds(crds)),
  };
}
