import { Cluster, Memo, SourceReader, type Parts } from '../engine/internal.ts';

/** All that is kept from one report to the next, so that a keystroke recomputes only what it changed. */
export interface ReportCache {
  readonly memo: Memo;
  readonly reader: SourceReader;
  /** A bare one. All that follow from it share its compiled kinds. */
  readonly cluster: Cluster;
}

export const createReportCache = (parts: Parts): ReportCache => ({
  memo: new Memo(),
  reader: new SourceReader(parts),
  cluster: Cluster.bare(parts),
});
