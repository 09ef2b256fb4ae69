import { existsSync } from 'node:fs';
import {
  ABOUT,
  KUBERNETES_VERSIONS,
  UNNAMED_RELEASE,
  type SenderId,
  type SendOptions,
} from '../engine/internal.ts';
import type { ReportCache } from '../report/cache.ts';
import type { TextFile } from '../report/files.ts';
import type { Files } from '../report/plan.ts';
import type { ChartValues, Request } from './arguments.ts';
import { Checkout } from './checkout.ts';
import { NO_OBJECTS, readManifests } from './files.ts';
import { Commit } from './git.ts';
import {
  chartAt,
  deployedRevision,
  dryRunWithCrds,
  dryRun,
  helmVersion,
  template,
  type HelmRelease,
} from './helm.ts';
import { renderKustomization, kustomizationAt } from './kustomization.ts';
import { isOnPath } from './renderer.ts';
import { Since } from './since.ts';
import { UsageError } from './usage.ts';

/** Original and Modified, and what reading them has settled. */
export interface Sides extends Pick<Files, 'original' | 'modified' | 'named'> {
  sender?: SenderId;
  options: SendOptions;
  /** Original is known to be what Helm starts from, or is meant to stand for that. */
  isOriginalSettled?: boolean;
}

const OFFLINE = 'So `lookup` finds nothing, and random values are made anew.';

const isHelm = (sender?: SenderId) => sender === 'helm3' || sender === 'helm4' || sender === 'flux-helm';
const isEmpty = (text: string) => !/^(?!---)[^#\s]/m.test(text);
const rendered = (name: string, text: string): TextFile => ({
  name,
  text: isEmpty(text) ? NO_OBJECTS.text : text,
  isRendered: true,
});

/** Both run at once, and neither is left running. The first one's error comes first. */
async function both<A, B>(first: Promise<A>, second: Promise<B>): Promise<[A, B]> {
  await Promise.allSettled([first, second]);
  return [await first, await second];
}

class SideReader {
  readonly #cache: ReportCache;
  readonly #request: Request;
  readonly #note: (sentence: string) => void;
  /** The first chart and kustomization that were rendered. */
  #chart?: string;
  #kustomization?: string;

  constructor(cache: ReportCache, request: Request, note: (sentence: string) => void) {
    [this.#cache, this.#request, this.#note] = [cache, request, note];
  }

  get #release(): HelmRelease {
    const { options, cluster } = this.#request;
    return {
      name: options.release ?? UNNAMED_RELEASE,
      namespace: options.namespace,
      context: cluster?.context,
    };
  }

  #template(chart: string, values: ChartValues, isUpgrade: boolean): Promise<string> {
    const { sender, kubernetesVersion = KUBERNETES_VERSIONS[0] } = this.#request;
    // Only Helm tells an upgrade from an install.
    const how = {
      isUpgrade: isUpgrade && (sender === undefined || isHelm(sender)),
      kubernetesVersion: `${kubernetesVersion}.0`,
    };
    return template(chart, this.#release, values, how);
  }

  async #read(
    paths: readonly string[],
    isUpgrade: boolean,
    values = this.#request.values,
  ): Promise<TextFile[]> {
    const files: TextFile[] = [];
    const plain: string[] = [];
    for (const path of paths) {
      const [chart, kustomization] = [chartAt(path), kustomizationAt(path)];
      if (chart !== undefined) {
        this.#chart ??= path;
        files.push(rendered(chart, await this.#template(chart, values, isUpgrade)));
      } else if (kustomization !== undefined) {
        this.#kustomization ??= path;
        files.push(await renderKustomization(this.#cache, kustomization));
      } else plain.push(path);
    }
    return [...files, ...(await readManifests(plain, this.#note))];
  }

  async #sinceCommit(revision: string): Promise<Pick<Sides, 'original' | 'modified'>> {
    const { paths, values } = this.#request;
    const commit = await Commit.open(revision, paths.modified[0] ?? '.');
    if (await commit.isAhead())
      this.#note(`\`${revision}\` has commits that HEAD lacks, and what they changed shows as undone.`);
    return Checkout.during(commit, async (checkout) => {
      const since = new Since(checkout, this.#note);
      const [places, files]: [string[], string[]] = [[], []];
      for (const path of paths.modified) places.push(...[(await since.source(path)) ?? []].flat());
      if (places.some((place) => chartAt(place) !== undefined))
        for (const file of values.files) files.push(...[(await since.valuesFile(file)) ?? []].flat());
      const present = paths.modified.filter((path) => existsSync(path));
      for (const path of paths.modified.filter((each) => !present.includes(each)))
        this.#note(`\`${path}\` is gone since \`${revision}\`, so Modified has none of its objects.`);
      const isUpgrade = places.length > 0;
      const [modified, original] = await both(
        this.#read(present, isUpgrade),
        this.#read(places, isUpgrade, { ...values, files }),
      );
      const named = original.map((file) => ({ ...file, name: checkout.named(file.name) }));
      return {
        original: named.length > 0 ? named : [NO_OBJECTS],
        modified: modified.length > 0 ? modified : [NO_OBJECTS],
      };
    });
  }

  async #deployed(): Promise<TextFile> {
    const { name } = this.#release;
    const revision = await deployedRevision(this.#release);
    const unused =
      this.#request.since === undefined ? '' : ' Helm starts from there, whatever `--since` says.';
    if (!revision)
      this.#note(`The cluster has no release \`${name}\` in this namespace, so this is an install.${unused}`);
    else
      this.#note(
        `Original is revision ${revision.number} of \`${name}\`, which is ${revision.status}.${unused}`,
      );
    if (revision?.later)
      this.#note(
        `Revision ${revision.later.number} came after it, and is ${revision.later.status}. Live may hold a part of that, which a finding takes for another writer's change.`,
      );
    return revision ? rendered(`revision ${revision.number}`, revision.manifest) : NO_OBJECTS;
  }

  /** A chart against its release in the cluster. */
  async #upgrade(chart: string): Promise<Sides> {
    const { paths, values, options } = this.#request;
    if (options.release === undefined) throw new UsageError('with --cluster, a chart needs --release NAME.');
    this.#chart = chart;
    const original =
      paths.original.length > 0 ? await this.#read(paths.original, true) : [await this.#deployed()];
    // Flux reads crds/ at each upgrade, and does not fall back on the release's last values.
    const isFlux = this.#request.sender === 'flux-helm';
    const reset = values.reset || (isFlux && !values.reuse);
    const render = isFlux || original[0] === NO_OBJECTS ? dryRunWithCrds : dryRun;
    const {
      manifest,
      namespace = options.namespace,
      isServerSide,
      isOffline,
    } = await render(chart, this.#release, { ...values, reset });
    if (isOffline)
      this.#note(`The cluster lacks a kind of the chart, so Helm rendered it with no cluster. ${OFFLINE}`);
    const sender = await this.#sender();
    const serverSide = options.serverSide ?? (sender === 'helm4' ? isServerSide : undefined);
    return {
      original,
      modified: [rendered(chart, manifest)],
      sender,
      options: { ...options, namespace, serverSide },
      isOriginalSettled: paths.original.length === 0,
    };
  }

  async #sender(): Promise<SenderId | undefined> {
    const { sender } = this.#request;
    if (sender) return sender;
    if (this.#chart !== undefined) return (await helmVersion(this.#chart)).major > 3 ? 'helm4' : 'helm3';
    return this.#kustomization === undefined ? undefined : 'kubectl-apply';
  }

  /** A kustomization with nothing to compare it with and nobody to send it is shown as patches over its base. */
  async #overlay(): Promise<Sides | undefined> {
    const { paths, sender, since, cluster, options } = this.#request;
    const [only, second] = paths.modified;
    const file = only !== undefined && second === undefined ? kustomizationAt(only) : undefined;
    const isSent = since !== undefined || cluster !== undefined;
    if (sender === 'kustomize' && isSent)
      throw new UsageError(
        `the sender kustomize sends nothing, so it takes no ${cluster ? '--cluster' : '--since'}.`,
      );
    const isCompared = isSent || paths.original.some((path) => kustomizationAt(path) !== undefined);
    if (file === undefined || (sender ? sender !== 'kustomize' : isCompared)) return undefined;
    const base = paths.original.length > 0 ? await this.#read(paths.original, false) : undefined;
    const { readOverlay } = await import('./overlay.ts');
    return { ...(await readOverlay(this.#cache, file, base)), sender: 'kustomize', options };
  }

  async #compared(): Promise<Sides> {
    const { paths, sender, since, cluster, options } = this.#request;
    const hasOriginal = paths.original.length > 0;
    const isUpgrade = hasOriginal || paths.live.length > 0;
    const isRelease =
      cluster && isHelm(sender) && !hasOriginal && options.release !== undefined && isOnPath('helm');
    let sides: Pick<Sides, 'original' | 'modified'>;
    if (since !== undefined && !isRelease) sides = await this.#sinceCommit(since);
    else {
      const [modified, original] = await both(
        this.#read(paths.modified, isUpgrade),
        isRelease ? this.#deployed().then((file) => [file]) : this.#read(paths.original, isUpgrade),
      );
      sides = { modified, original: hasOriginal || isRelease ? original : undefined };
    }
    return {
      ...sides,
      sender: await this.#sender(),
      options,
      isOriginalSettled: isRelease || since !== undefined,
    };
  }

  async read(): Promise<Sides> {
    const { paths, sender, cluster, values, options } = this.#request;
    const [chart] = paths.modified.flatMap((path) => chartAt(path) ?? []);
    if (chart !== undefined && paths.modified.length > 1)
      throw new UsageError(`${chart} is a chart, and so must be all of Modified.`);
    if (chart !== undefined && cluster && (sender === undefined || isHelm(sender)))
      return this.#upgrade(chart);
    if (values.reuse || values.reset)
      throw new UsageError('--reuse-values and --reset-values are for a chart that Helm sends.');
    const sides = (await this.#overlay()) ?? (await this.#compared());
    if (this.#chart === undefined) {
      if (values.files.length + values.set.length + values.setString.length === 0) return sides;
      throw new UsageError('--values and --set are for a chart, which is a folder with a Chart.yaml.');
    }
    const naming =
      options.release === undefined ? `, as \`${UNNAMED_RELEASE}\` for lack of \`--release\`` : '';
    const asUpgrades =
      sides.original && isHelm(sides.sender) ? ' What it makes only at its install is not seen.' : '';
    this.#note(`The chart is rendered with no cluster${naming}. ${OFFLINE}${asUpgrades}`);
    // kubectl knows no releases, and the name has done its work.
    const takesName = sides.sender && ABOUT[sides.sender].options.includes('release');
    return takesName ? sides : { ...sides, options: { ...options, release: undefined } };
  }
}

/** Reads or renders Original and Modified. `note` hears what was skipped or assumed. */
export const readSides = (
  cache: ReportCache,
  request: Request,
  note: (sentence: string) => void,
): Promise<Sides> => new SideReader(cache, request, note).read();
