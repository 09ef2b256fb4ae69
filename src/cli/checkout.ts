import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, sep } from 'node:path';
import { joinPath } from '../engine/internal.ts';
import type { Commit, Entry } from './git.ts';
import { UsageError } from './usage.ts';

const MOST_LINKS = 40;
const FILES_AT_ONCE = 500;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const isUnder = (folder: string, path: string): boolean =>
  folder === '' || path === folder || path.startsWith(`${folder}/`);

/** Those parts of a commit that are asked for, in a temporary folder. Paths are from the repository's top. */
export class Checkout {
  readonly commit: Commit;
  readonly #entries: Map<string, Entry>;
  readonly #written = new Set<string>();
  readonly #root: string;

  private constructor(commit: Commit, entries: Map<string, Entry>, root: string) {
    [this.commit, this.#entries, this.#root] = [commit, entries, root];
  }

  /** The folder is gone when `run` ends, or the process does. Errors name the commit in its place. */
  static async during<T>(commit: Commit, run: (checkout: Checkout) => Promise<T>): Promise<T> {
    const entries = await commit.entries();
    const checkout = new Checkout(commit, entries, realpathSync(mkdtempSync(join(tmpdir(), 'patchbay-'))));
    const remove = () => {
      for (const signal of SIGNALS) process.off(signal, end);
      rmSync(checkout.#root, { recursive: true, force: true });
    };
    const end = (signal: NodeJS.Signals) => {
      remove();
      process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS) process.on(signal, end);
    try {
      return await run(checkout);
    } catch (error) {
      if (error instanceof Error) error.message = checkout.named(error.message);
      throw error;
    } finally {
      remove();
    }
  }

  placeOf(path: string): string {
    return join(this.#root, path);
  }

  /** A text with `main:a/b` for each place in the folder. */
  named(text: string): string {
    const { name } = this.commit;
    return text.replaceAll(this.#root + sep, () => `${name}:`).replaceAll(this.#root, () => `${name}:.`);
  }

  pathsUnder(folder: string): string[] {
    return [...this.#entries.keys()].filter((path) => isUnder(folder, path));
  }

  /** Where a path leads in the commit, through its links. */
  async resolve(path: string, links = 0): Promise<string> {
    const parts = path.split('/');
    const fault = (what: string) => new UsageError(`in ${this.commit.name}, ${what}`);
    if (parts.includes('..')) throw fault(`${path} is outside the repository.`);
    for (let depth = 1; depth <= parts.length; depth++) {
      const step = parts.slice(0, depth).join('/');
      const entry = this.#entries.get(step);
      if (entry?.type === 'submodule')
        throw fault(
          `${step} is a submodule, whose files are not in that commit. Check it out, and give that as --original.`,
        );
      if (entry?.type !== 'link') continue;
      const target = String((await this.commit.contents([entry.id]))[0]);
      const next = joinPath(posix.dirname(step), target);
      if (posix.isAbsolute(target) || isUnder('..', next) || links >= MOST_LINKS)
        throw fault(`${step} is a link that leads to no file of the repository.`);
      return this.resolve(joinPath(next, parts.slice(depth).join('/')), links + 1);
    }
    return path;
  }

  async has(path: string): Promise<boolean> {
    return this.pathsUnder(await this.resolve(path)).length > 0;
  }

  /** Writes a file or a folder, and what its links lead to. `wants` chooses among a folder's files by their paths in it. */
  async extract(given: string, wants = (_path: string) => true): Promise<void> {
    const path = await this.resolve(given);
    const isWanted = (each: string) =>
      each === path || this.#entries.get(each)?.type === 'submodule' || wants(posix.relative(path, each));
    const fresh = this.pathsUnder(path).filter((each) => !this.#written.has(each) && isWanted(each));
    for (const each of fresh) this.#written.add(each);
    const isFile = (each: string) =>
      this.#entries.get(each)?.type === 'file' && !each.split('/').includes('..');
    const files = fresh.filter(isFile);
    for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
      const some = files.slice(start, start + FILES_AT_ONCE);
      const contents = await this.commit.contents(some.map((each) => this.#entries.get(each)?.id ?? ''));
      some.forEach((each, index) => this.write(each, contents[index] ?? Buffer.of()));
    }
    for (const other of fresh.filter((each) => !isFile(each))) {
      const target = await this.resolve(other);
      await this.extract(target);
      this.link(other, target);
    }
  }

  write(path: string, content: Buffer): void {
    mkdirSync(dirname(this.placeOf(path)), { recursive: true });
    writeFileSync(this.placeOf(path), content);
  }

  /** Every link leads into the folder, so nothing can be written outside it. */
  link(path: string, target: string): void {
    mkdirSync(dirname(this.placeOf(path)), { recursive: true });
    rmSync(this.placeOf(path), { force: true });
    symlinkSync(this.placeOf(target), this.placeOf(path));
  }
}
