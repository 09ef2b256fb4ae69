import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import {
  attempt,
  isKustomizationFile,
  joinPath,
  KUSTOMIZATION_NAMES,
  listAt,
  parseDocuments,
  PatchError,
  stringAt,
} from '../engine/internal.ts';
import { isUnder, type Checkout } from './checkout.ts';
import { isFolder, isManifestPath } from './files.ts';
import { pathsNamedIn } from './kustomization-files.ts';
import { UsageError } from './usage.ts';

/** Brings what the user's paths were in a commit into a checkout, with all that it takes to render them. */
export class Since {
  readonly #checkout: Checkout;
  readonly #note: (sentence: string) => void;
  readonly #visited = new Set<string>();

  constructor(checkout: Checkout, note: (sentence: string) => void) {
    [this.#checkout, this.#note] = [checkout, note];
  }

  /** The place of a file, folder, chart or overlay. Nothing, if it is new. */
  async source(given: string): Promise<string | undefined> {
    const { commit } = this.#checkout;
    const path = commit.pathOf(given);
    if (path === undefined) throw new UsageError(`${given} is outside the repository ${commit.top}.`);
    const old = await this.#earlierPath(given, path);
    if (old === undefined) {
      if (await commit.isIgnored(path)) throw new UsageError(`Git ignores ${given}, so no commit has it.`);
      this.#note(`\`${given}\` is not in \`${commit.name}\`, so all of it is new.`);
      return undefined;
    }
    const isMarker = isKustomizationFile(old) || posix.basename(old) === 'Chart.yaml';
    const root = await this.#checkout.resolve(isMarker ? joinPath(old, '..') : old);
    if (await this.#holds(root, ['Chart.yaml'])) await this.#chart(root);
    else if (await this.#holds(root, KUSTOMIZATION_NAMES)) await this.#kustomization(root);
    else await this.#folder(root, isManifestPath);
    const place = this.#checkout.placeOf(root);
    return existsSync(place) ? place : undefined;
  }

  /** The place of a values file. One that Git knows nothing of is the same on both sides. */
  async valuesFile(given: string): Promise<string | undefined> {
    const { commit } = this.#checkout;
    const path = commit.pathOf(given);
    const old = path === undefined ? undefined : await this.#earlierPath(given, path);
    if (old !== undefined) {
      await this.#checkout.extract(old);
      return this.#checkout.placeOf(await this.#checkout.resolve(old));
    }
    if (path !== undefined && !(await commit.isIgnored(path))) {
      this.#note(`\`${given}\` is not in \`${commit.name}\`, so Original is rendered without it.`);
      return undefined;
    }
    this.#noteUntracked([given]);
    return given;
  }

  #noteUntracked(paths: string[]): void {
    const more = paths.length > 1 ? ` and ${paths.length - 1} more` : '';
    if (paths.length > 0) this.#note(`Git does not keep \`${paths[0]}\`${more}, so both sides have today's.`);
  }

  async #holds(folder: string, names: readonly string[]): Promise<boolean> {
    for (const name of names) if (await this.#checkout.has(joinPath(folder, name))) return true;
    return false;
  }

  async #earlierPath(given: string, path: string): Promise<string | undefined> {
    const { commit } = this.#checkout;
    const [wasThere, isThere] = [await this.#checkout.has(path), existsSync(given)];
    if (wasThere && isThere) return path;
    if (!wasThere && !isThere)
      throw new UsageError(`there is no ${given}, neither here nor in ${commit.name}.`);
    // A move counts if it keeps what is below the path, and its other end is on the other side only.
    for (const { from, to } of await commit.renames()) {
      const [own, other] = isThere ? [to, from] : [from, to];
      const below = own.slice(path.length);
      if (!isUnder(path, own) || !other.endsWith(below)) continue;
      const moved = other.slice(0, other.length - below.length);
      if (isThere && !existsSync(join(commit.top, moved))) {
        this.#note(`\`${given}\` was \`${moved}\` in \`${commit.name}\`.`);
        return moved;
      }
      if (!isThere && !(await this.#checkout.has(moved)))
        throw new UsageError(`${given} was renamed to ${moved} since ${commit.name}. Give that path.`);
    }
    return wasThere ? path : undefined;
  }

  async #folder(folder: string, wants = (_path: string) => true, borrows = wants): Promise<void> {
    const { commit } = this.#checkout;
    await this.#checkout.extract(folder, wants);
    const ignored = (await commit.ignoredIn(folder)).filter(
      (path) =>
        borrows(posix.relative(folder, path)) &&
        !existsSync(this.#checkout.placeOf(path)) &&
        statSync(join(commit.top, path), { throwIfNoEntry: false })?.isFile(),
    );
    for (const path of ignored) this.#checkout.write(path, readFileSync(join(commit.top, path)));
    this.#noteUntracked(ignored);
  }

  async #kustomization(folder: string): Promise<void> {
    if (this.#visited.has(folder)) return;
    this.#visited.add(folder);
    const checkout = this.#checkout;
    await checkout.extract(folder, (path) => KUSTOMIZATION_NAMES.includes(path));
    // It may be at the top of a large repository, so only what a YAML file there could name is written.
    const [file] = KUSTOMIZATION_NAMES.map((name) => checkout.placeOf(joinPath(folder, name))).filter(
      existsSync,
    );
    const text = file ? readFileSync(file, 'utf8') : '';
    const isNamed = (path: string) => text.includes(posix.basename(path));
    const hasPlugins = /^(?:generators|transformers|validators):/m.test(text);
    await this.#folder(folder, (path) => hasPlugins || isNamed(path), isNamed);
    for (const written of pathsNamedIn(checkout.placeOf(folder))) {
      const path = joinPath(folder, written);
      if (/:|^\/|^github\.com\//.test(written)) continue;
      if (existsSync(checkout.placeOf(path)) && !isFolder(checkout.placeOf(path))) continue;
      const real = await checkout.resolve(path);
      if (await this.#holds(real, KUSTOMIZATION_NAMES)) await this.#kustomization(real);
      else await checkout.extract(real);
      if (!existsSync(checkout.placeOf(path)) && real !== path) checkout.link(path, real);
    }
  }

  /** Nothing is downloaded. A dependency that is not vendored comes from its folder, or from today's archive of that version. */
  async #chart(folder: string): Promise<void> {
    if (this.#visited.has(folder)) return;
    this.#visited.add(folder);
    const checkout = this.#checkout;
    await this.#folder(folder, undefined, (path) => !/(?:^|\/)(?:charts\/|Chart\.lock$)/.test(path));
    const listedIn = (...names: string[]) =>
      names.flatMap((name) => {
        const file = checkout.placeOf(joinPath(folder, name));
        const documents = attempt(() => (existsSync(file) ? parseDocuments(readFileSync(file, 'utf8')) : []));
        return documents instanceof PatchError ? [] : listAt(documents[0], ['dependencies']);
      });
    const charts = joinPath(folder, 'charts');
    const locked = listedIn('Chart.lock', 'requirements.lock');
    for (const dependency of listedIn('Chart.yaml', 'requirements.yaml')) {
      const [name = '', repository = ''] = ['name', 'repository'].map((field) =>
        stringAt(dependency, [field]),
      );
      const vendored = isFolder(checkout.placeOf(charts)) ? readdirSync(checkout.placeOf(charts)) : [];
      const isVendored = vendored.some((entry) => entry.replace(/-v?\d+\.\d+.*\.tgz$/, '') === name);
      if (isVendored || repository === '' || !/^[\w.-]+$/.test(name) || name.startsWith('.')) continue;
      if (repository.startsWith('file://')) {
        const local = await checkout.resolve(joinPath(folder, repository.slice('file://'.length)));
        await this.#chart(local);
        checkout.link(joinPath(charts, name), local);
        continue;
      }
      const version = stringAt(locked.find((each) => stringAt(each, ['name']) === name) ?? dependency, [
        'version',
      ]);
      const archive = `${charts}/${name}-${version}.tgz`;
      if (version?.includes('/') || !existsSync(join(checkout.commit.top, archive)))
        throw new UsageError(
          `in ${checkout.commit.name}, the chart needs ${name} ${version}, which is not vendored, and there is no ${archive} here. Run helm dependency build. If the version has changed since, run that in a checkout of that commit, and give it as --original.`,
        );
      checkout.write(archive, readFileSync(join(checkout.commit.top, archive)));
    }
  }
}
