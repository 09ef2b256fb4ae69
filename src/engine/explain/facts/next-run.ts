import { VERSION } from '../../case/versions.ts';
import { runTimeline } from '../../timeline/run.ts';
import { jsonEqual, type Json } from '../../value/json.ts';
import { valueAt, withValueAt } from '../../value/path.ts';
import type { Analysis } from '../analysis.ts';

export interface NextRun {
  analysis: Analysis;
  /** The controller's value is overwritten, or the run is refused over it. */
  fate: 'set-back' | 'conflict';
}

/** The same manifest sent again once a controller has written a field, unless that leaves the controller's value be. */
export function clashAfter(
  analysis: Analysis,
  manager: string,
  path: string[],
  value: Json,
): NextRun | undefined {
  const { input, after, modified } = analysis.run;
  if (!analysis.isDeclarative || analysis.isRefused || !after || valueAt(modified, path) === undefined)
    return undefined;
  const steps = [{ action: 'merge-patch', manager, patch: withValueAt({}, path, value) } as const];
  const [written] = runTimeline({ cluster: input.cluster, live: after, steps }, { tolerateOldFaults: true });
  if (!written || !jsonEqual(valueAt(written.object, path), value)) return undefined;
  const file = withValueAt(modified ?? {}, VERSION, undefined);
  const next = analysis.with({
    original: file,
    modified: file,
    live: written.object,
    lock: false,
    isStep: true,
  });
  if (next?.conflicts.length) return { analysis: next, fate: 'conflict' };
  return next && !jsonEqual(valueAt(next.run.after, path), value)
    ? { analysis: next, fate: 'set-back' }
    : undefined;
}
