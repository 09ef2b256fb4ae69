import { exportCase, type CaseRun } from '../engine/internal.ts';

/** For a run that leaves something unchecked: the command that asks a real server about this very request. */
export function dryRunOf(run: CaseRun): string | undefined {
  if (run.unchecked.length === 0) return undefined;
  const commands = exportCase(run, { dryRun: 'server' }).flatMap((form) =>
    'text' in form && (form.id === 'kubectl' || form.id === 'curl') ? form.text : [],
  );
  return commands[0];
}
