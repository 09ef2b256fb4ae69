import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { isFolder } from './files.ts';
import { runProgram, type Ended } from './program.ts';
import { UsageError } from './usage.ts';

/** Each only reads, and gives blobs as they are stored, so no hook or filter has a reason to run. */
type Reading =
  | 'rev-parse'
  | 'ls-tree'
  | 'cat-file'
  | 'diff-index'
  | 'ls-files'
  | 'check-ignore'
  | 'merge-base';

const SECONDS = 120;
const SETTINGS = { 'core.fsmonitor': 'false', 'core.hooksPath': '/dev/null' };

export interface Entry {
  type: 'file' | 'link' | 'submodule';
  id: string;
}

const TYPES: Record<string, Entry['type'] | undefined> = { '120000': 'link', '160000': 'submodule' };

async function git(cwd: string, words: [Reading, ...string[]], input?: string): Promise<Ended> {
  const settings = Object.entries(SETTINGS).flatMap(([key, value]) => ['-c', `${key}=${value}`]);
  // Inside a hook, Git sets these for the folder that the hook starts in.
  const env = { GIT_OPTIONAL_LOCKS: '0', GIT_DIR: undefined, GIT_WORK_TREE: undefined };
  const ended = await runProgram('git', [...settings, ...words], {
    neededBy: '--since',
    seconds: SECONDS,
    cwd,
    env,
    input,
  });
  // 1 is a plain no.
  if (ended.status > 1) throw new UsageError(`git ${words[0]} failed: ${ended.stderr.trim().split('\n')[0]}`);
  return ended;
}

const fieldsOf = ({ stdout }: Ended) => stdout.split('\0').slice(0, -1);
const nearestFolder = (path: string): string => (isFolder(path) ? path : nearestFolder(dirname(path)));

/** With slashes, and empty for the folder itself. Nothing, if the path is outside. */
export function pathInside(folder: string, path: string): string | undefined {
  const parts = relative(folder, resolve(path)).split(sep);
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/');
}

/** One commit of the repository that holds a path. Its methods take paths from the repository's top. */
export class Commit {
  readonly top: string;
  readonly name: string;
  readonly #id: string;
  readonly #isShallow: boolean;

  private constructor(top: string, name: string, id: string, isShallow: boolean) {
    [this.top, this.name, this.#id, this.#isShallow] = [top, name, id, isShallow];
  }

  static async open(revision: string, path: string): Promise<Commit> {
    const asked = ['--is-shallow-repository', '--show-toplevel', '--show-superproject-working-tree'];
    const { stdout } = await git(nearestFolder(resolve(path)), ['rev-parse', ...asked]);
    const [shallow, top = '', outer] = stdout.split('\n');
    if (outer && pathInside(top, '.') === undefined)
      throw new UsageError(
        `${path} is in a submodule, which has commits of its own. Run the command inside it.`,
      );
    const found = await git(top, [
      'rev-parse',
      '--verify',
      '--quiet',
      '--end-of-options',
      `${revision}^{commit}`,
    ]);
    if (found.status === 0) return new Commit(top, revision, found.stdout.trim(), shallow === 'true');
    const advice =
      shallow === 'true'
        ? 'This is a shallow clone: fetch that commit first, or all with git fetch --unshallow.'
        : 'A branch that was only fetched goes by a name such as origin/main.';
    throw new UsageError(`--since: the repository has no commit ${revision}. ${advice}`);
  }

  /** Nothing, if it is outside the repository. */
  pathOf(path: string): string | undefined {
    const folder = nearestFolder(resolve(path));
    return (
      pathInside(this.top, path) ??
      pathInside(this.top, resolve(realpathSync(folder), relative(folder, path)))
    );
  }

  async entries(): Promise<Map<string, Entry>> {
    const lines = fieldsOf(await git(this.top, ['ls-tree', '-r', '-z', this.#id]));
    return new Map(
      lines.map((line) => {
        const [mode = '', , id = ''] = line.slice(0, line.indexOf('\t')).split(' ');
        return [line.slice(line.indexOf('\t') + 1), { type: TYPES[mode] ?? 'file', id }];
      }),
    );
  }

  async contents(ids: readonly string[]): Promise<Buffer[]> {
    if (ids.length === 0) return [];
    const { bytes } = await git(this.top, ['cat-file', '--batch'], `${ids.join('\n')}\n`);
    let offset = 0;
    return ids.map(() => {
      const start = bytes.indexOf('\n', offset) + 1;
      const size = Number(bytes.toString('latin1', offset, start).split(' ')[2]);
      if (Number.isNaN(size)) throw new UsageError(`this clone lacks files of ${this.name}. Fetch it whole.`);
      offset = start + size + 1;
      return bytes.subarray(start, start + size);
    });
  }

  /** The files that were moved since, as far as the index knows. */
  async renames(): Promise<{ from: string; to: string }[]> {
    const flags = ['--cached', '--find-renames', '--diff-filter=R', '--name-status', '-z'];
    const fields = fieldsOf(await git(this.top, ['diff-index', ...flags, this.#id, '--']));
    return fields.flatMap((_, at) =>
      at % 3 === 0 ? { from: fields[at + 1] ?? '', to: fields[at + 2] ?? '' } : [],
    );
  }

  async isIgnored(path: string): Promise<boolean> {
    if (path === '' || !existsSync(resolve(this.top, path))) return false;
    return (await git(this.top, ['check-ignore', '--stdin', '-z'], `./${path}\0`)).status === 0;
  }

  async ignoredIn(folder: string): Promise<string[]> {
    const flags = ['--others', '--ignored', '--exclude-standard', '-z'];
    return fieldsOf(await git(this.top, ['ls-files', ...flags, '--', `:(literal)${folder || '.'}`]));
  }

  /** Whether it holds changes that HEAD lacks. A shallow clone cannot tell. */
  async isAhead(): Promise<boolean> {
    if (this.#isShallow) return false;
    const ended = await git(this.top, ['merge-base', '--is-ancestor', this.#id, 'HEAD']).catch(
      () => undefined,
    );
    return ended?.status === 1;
  }
}
