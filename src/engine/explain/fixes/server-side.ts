import type { Analysis } from '../analysis.ts';
import { serverSideSwitch } from '../fitting.ts';
import { code } from '../wording.ts';
import type { Candidate } from './candidate.ts';

/** A tool's own option for server-side apply. For kubectl that is another strategy, which is tried anyway. */
export function turnOnServerSide(analysis: Analysis): Candidate | undefined {
  const way = serverSideSwitch(analysis);
  return way && !way.change.strategy ? { label: `Use ${code(way.name)}`, change: way.change } : undefined;
}
