import type { CaseRun } from '../case/types.ts';
import { posixKubectl } from './commands.ts';
import { sendingOf } from './sending.ts';

/** The kubectl command for a run's request, and the same as a dry run on the server. */
export function kubectlCommands(run: CaseRun): { real: string; dryRun: string } | undefined {
  const sending = sendingOf(run);
  const [real, dryRun] = (sending ? [sending, { ...sending, dryRun: 'server' as const }] : []).map((each) =>
    posixKubectl(each),
  );
  return real && 'text' in real && dryRun && 'text' in dryRun
    ? { real: real.text, dryRun: dryRun.text }
    : undefined;
}
