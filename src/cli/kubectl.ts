// It is loaded ahead of the engine, so that kubectl is at work meanwhile. Import none of that here.
import { runProgram, type Ended } from './program.ts';
import { UsageError } from './usage.ts';

/** These only read. */
export type Reading = ['get', ...string[]] | ['config', 'view', ...string[]];

type Setting = 'namespace' | 'field-manager' | 'subresource' | 'validate' | 'type' | 'patch-file';
type Switch = 'server-side' | 'force-conflicts' | 'wait';
/** Each holds its own value, so none can swallow or undo the `--dry-run=server` that follows it. */
export type WriteFlag = `--${Setting}=${string}` | `--${Switch}=${boolean}`;
export type Writing = ['create' | 'replace' | 'patch' | 'apply' | 'delete', ...WriteFlag[]];

export interface Reply {
  stdout: string;
  /** The lines of standard error that say what was not read, each of a sort that the caller expects. */
  errors: string[];
}

export const DEFAULT_SECONDS = 30;
const MOST_AT_ONCE = 8;
const LOG_HEAD = /^[IWE]\d{4} [\d:.]+ +\d+ \S+\] /;
const LOGGED_OUT = /must be logged in|Unauthorized|getting credentials|User "system:anonymous"/;

/** An error of kubectl's, which leaves no answer. */
export function failureOf(verb: string, said: string): UsageError {
  const cause = said.replace(/^error: /, '').trim() || 'it gave no reason';
  const cure = LOGGED_OUT.test(said) ? '\nLog in to the cluster, and try again.' : '';
  return new UsageError(`kubectl ${verb} failed: ${cause}${cure}`);
}

/** The user's kubectl, for one run of the command. It has no way to write. */
export class Kubectl {
  readonly context?: string;
  /** What it printed beside its answers, each once. */
  readonly warnings = new Set<string>();
  readonly #seconds: number;
  readonly #replies = new Map<string, Promise<Reply>>();
  readonly #running = new Set<AbortController>();
  readonly #waiting: (() => void)[] = [];
  #isStopped = false;

  constructor(context?: string, seconds = DEFAULT_SECONDS) {
    this.context = context;
    this.#seconds = seconds;
  }

  /** Any error but the `expected` ones throws. The same reading runs only once, so it can be started early. */
  read(words: Reading, expected?: RegExp, input?: string): Promise<Reply> {
    const key = JSON.stringify([words, input]);
    const reply = this.#replies.get(key) ?? this.#read(words, expected, input);
    this.#replies.set(key, reply);
    // Whoever needs the reply meets its failure.
    reply.catch(() => {});
    return reply;
  }

  /** Has the server judge a write of the document in `input`, and store nothing. */
  dryRun(words: Writing, input: string): Promise<Ended> {
    return this.#run([...words, '--filename=-', '--output=name', '--dry-run=server'], input);
  }

  /** Ends all that is still running or waiting. */
  stop(): void {
    this.#isStopped = true;
    for (const go of this.#waiting.splice(0)) go();
    for (const running of this.#running) running.abort();
  }

  async #read(words: Reading, expected?: RegExp, input?: string): Promise<Reply> {
    const { status, stdout, stderr } = await this.#run(words, input);
    const errors: string[] = [];
    for (const line of stderr.split(/\r?\n/).filter((each) => each.trim() !== '')) {
      if (status !== 0 && !LOG_HEAD.test(line) && !/^warn/i.test(line)) errors.push(line);
      else this.warnings.add(line.replace(LOG_HEAD, '').replace(/^warning: /i, ''));
    }
    const strange = errors.filter((line) => !expected?.test(line) || LOGGED_OUT.test(line));
    if (status !== 0 && (strange.length > 0 || errors.length === 0))
      throw failureOf(words[0], errors.length > 0 ? [...new Set(strange)].slice(0, 3).join('\n') : stderr);
    return { stdout, errors };
  }

  async #run(words: readonly string[], input?: string): Promise<Ended> {
    while (this.#running.size >= MOST_AT_ONCE && !this.#isStopped)
      await new Promise<void>((go) => this.#waiting.push(go));
    if (this.#isStopped) throw new UsageError('kubectl was stopped.');
    const running = new AbortController();
    this.#running.add(running);
    try {
      return await runProgram(
        'kubectl',
        this.context === undefined ? words : [...words, `--context=${this.context}`],
        {
          neededBy: '--cluster',
          seconds: this.#seconds,
          input,
          // At Go's usual setting, kubectl spends a fifth of its time collecting garbage.
          env: { GOGC: process.env['GOGC'] ?? '800' },
          signal: running.signal,
        },
      );
    } finally {
      this.#running.delete(running);
      this.#waiting.shift()?.();
    }
  }
}
