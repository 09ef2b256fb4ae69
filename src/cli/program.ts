import { spawn } from 'node:child_process';
import { UsageError } from './usage.ts';

export interface ProgramOptions {
  /** What needs the program, such as `--cluster`, for the message if it is missing. */
  neededBy: string;
  seconds: number;
  input?: string;
  cwd?: string;
  /** Beside this process's own. */
  env?: NodeJS.ProcessEnv;
  /** Ends the program, and the promise is rejected. */
  signal?: AbortSignal;
}

export interface Ended {
  status: number;
  stdout: string;
  /** Standard output as it came, for what is no text. */
  bytes: Buffer;
  stderr: string;
}

/** As much as a release may be. */
const MOST_MIB = 64;

/**
 * Runs a program on the PATH, with no shell. Any exit status is a result. One that is missing, is killed, or goes past
 * the limit of time or output is a UsageError, so that part of an output never passes for the whole.
 */
export function runProgram(
  program: string,
  args: readonly string[],
  options: ProgramOptions,
): Promise<Ended> {
  const { neededBy, seconds, input = '', cwd, env, signal } = options;
  const command = [program, ...args.slice(0, 1)].join(' ');
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      signal,
      killSignal: 'SIGKILL',
    });
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    const textOf = (chunks: Buffer[]) => Buffer.concat(chunks).toString();
    const fail = (message: string) => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      // A program that it started, such as a login helper, may hold the pipes open for ever.
      for (const pipe of child.stdio) pipe?.destroy();
      reject(new UsageError(message));
    };
    const timer = setTimeout(() => {
      const said = textOf(stderr).trim().split('\n').at(-1);
      fail(`${command} gave no answer in ${seconds} s.${said ? ` It last said: ${said}` : ''}`);
    }, seconds * 1000);

    let size = 0;
    const collect = (chunks: Buffer[]) => (chunk: Buffer) => {
      size += chunk.length;
      if (size > MOST_MIB * 2 ** 20) fail(`${command} printed more than the limit of ${MOST_MIB} MiB.`);
      else chunks.push(chunk);
    };
    child.stdout.on('data', collect(stdout));
    child.stderr.on('data', collect(stderr));
    // A program that ends before it has read its input says why by itself.
    child.stdin.on('error', () => {}).end(input);
    child.on('error', ({ code, message }: NodeJS.ErrnoException) =>
      fail(
        code === 'ENOENT'
          ? `${neededBy} needs ${program} on the PATH.`
          : `${program} cannot be run: ${message}.`,
      ),
    );
    child.on('close', (status, killedBy) => {
      if (status === null) return fail(`${command} was ended by ${killedBy}.`);
      clearTimeout(timer);
      const bytes = Buffer.concat(stdout);
      resolve({ status, stdout: bytes.toString(), bytes, stderr: textOf(stderr) });
    });
  });
}
