import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { withoutValues } from './hidden-values.ts';
import { runProgram } from './program.ts';
import { UsageError } from './usage.ts';

const SECONDS = 120;

export const isOnPath = (program: string): boolean =>
  (process.env['PATH'] ?? '')
    .split(delimiter)
    .some(
      (folder) => folder !== '' && ['', '.exe'].some((ending) => existsSync(join(folder, program + ending))),
    );

export interface Rendering {
  /** The chart, overlay or release. */
  subject: string;
  /** What the program read that may hold a Secret's value. It is asked for only after a failure. */
  secretTexts: () => string[] | Promise<string[]>;
  env?: NodeJS.ProcessEnv;
}

/** The output of helm or kustomize. If it fails, the error is its own. */
export async function runRenderer(program: string, args: string[], rendering: Rendering): Promise<string> {
  const { subject, secretTexts, env } = rendering;
  const { status, stdout, stderr } = await runProgram(program, args, {
    neededBy: subject,
    seconds: SECONDS,
    env,
  });
  if (status === 0) return stdout;
  // Warnings come first, and Helm ends with advice on a flag that is not ours.
  const error = stderr.slice(Math.max(stderr.search(/^error: /im), 0)).replace(/^Use --debug flag.*/m, '');
  const said = withoutValues(error.trim(), await secretTexts()).replaceAll(/\s*\n\s*/g, ' ');
  throw new UsageError(`${program} ${args[0]} failed for ${subject}: ${said || `exit code ${status}`}`);
}
