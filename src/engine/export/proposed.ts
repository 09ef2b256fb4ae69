import type { CaseRun } from '../case/types.ts';
import { posixKubectl } from './commands.ts';
import { sendingOf } from './sending.ts';

/** The kubectl command for a run's request, and the same as a dry run on the server. */
export function kubectlCommands(run: CaseRun): { real: string; dryRun: string } | undefined {
  const [real, dryRun] = [sendingOf(run), sendingOf(run, 'server')].map((sending) => {
    const written = sending && posixKubectl(sending);
    return written && 'text' in written ? written.text : undefined;
  });
  return real && dryRun ? { real, dryRun } : undefined;
}
