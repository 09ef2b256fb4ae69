import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  isObject,
  KUBERNETES_VERSIONS,
  listAt,
  parseDocuments,
  stringAt,
  valueAt,
  type Json,
} from '../engine/internal.ts';
import type { ChartValues } from './arguments.ts';
import { isFolder } from './files.ts';
import { runRenderer } from './renderer.ts';
import { UsageError } from './usage.ts';

/** All that Helm is ever asked. None of it writes, and whatever the user gives follows as `--flag=value` or after `--`. */
const COMMANDS = {
  version: ['version', '--short'],
  template: ['template', '--skip-tests'],
  history: ['history', '--output=json'],
  manifest: ['get', 'manifest'],
  values: ['get', 'values', '--output=yaml'],
  // Our own plan gives the verdict, so Helm need not stop at an unknown field.
  dryRun: ['upgrade', '--install', '--dry-run=server', '--disable-openapi-validation', '--output=json'],
} as const;

type Flags = Partial<
  Record<'namespace' | 'kube-context' | 'kube-version' | 'revision', string> &
    Record<'values' | 'set' | 'set-string', string[]> &
    Record<'is-upgrade' | 'include-crds' | 'reuse-values' | 'reset-values' | 'take-ownership', boolean>
>;

/** No plug-ins and no dumps of templates. Helm's own variables could also lead it to another cluster than kubectl's. */
const ENV = {
  HELM_NO_PLUGINS: '1',
  HELM_DEBUG: undefined,
  HELM_NAMESPACE: undefined,
  HELM_KUBECONTEXT: undefined,
  HELM_KUBEAPISERVER: undefined,
};

export interface HelmRelease {
  name: string;
  namespace?: string;
  context?: string;
}

function helm(
  command: keyof typeof COMMANDS,
  flags: Flags,
  operands: string[],
  subject: string,
  secretTexts: () => string[] | Promise<string[]> = () => [],
): Promise<string> {
  const words = Object.entries(flags).flatMap(([flag, values]) =>
    [values].flat().flatMap((value) => (value ? `--${flag}=${value}` : [])),
  );
  return runRenderer('helm', [...COMMANDS[command], ...words, '--', ...operands], {
    subject,
    secretTexts,
    env: ENV,
  });
}

/** The folder of the chart that a path is. */
export function chartAt(path: string): string | undefined {
  const file = isFolder(path) ? join(path, 'Chart.yaml') : path;
  return basename(file) === 'Chart.yaml' && existsSync(file) ? dirname(file) : undefined;
}

export async function helmVersion(subject: string): Promise<{ major: number; minor: number }> {
  const [, major = '0', minor] = /^v?(\d+)\.(\d+)/m.exec(await helm('version', {}, [], subject)) ?? [];
  if (Number(major) < 3) throw new UsageError(`${subject} needs Helm 3 or later on the PATH.`);
  return { major: Number(major), minor: Number(minor) };
}

const placeOf = ({ namespace, context }: HelmRelease): Flags => ({ namespace, 'kube-context': context });

/** A whole path is never taken for a URL. Helm reads this flag as CSV. */
const valueFlags = ({ files, set, setString }: ChartValues): Flags => ({
  values: files
    .map((file) => resolve(file))
    .map((file) => (/[",]/.test(file) ? `"${file.replaceAll('"', '""')}"` : file)),
  set,
  'set-string': setString,
});

const valueTexts = (chart: string, { files, set, setString }: ChartValues): string[] => [
  ...[join(chart, 'values.yaml'), ...files].map((file) =>
    existsSync(file) && !isFolder(file) ? readFileSync(file, 'utf8') : '',
  ),
  ...set,
  ...setString,
];

export interface Templating {
  isUpgrade: boolean;
  kubernetesVersion: string;
}

/** Renders a chart with no cluster. */
export function template(
  chart: string,
  release: HelmRelease,
  values: ChartValues,
  how: Templating,
): Promise<string> {
  const flags = {
    ...valueFlags(values),
    namespace: release.namespace ?? 'default',
    'kube-version': how.kubernetesVersion,
    'is-upgrade': how.isUpgrade,
    'include-crds': true,
  };
  return helm('template', flags, [release.name, resolve(chart)], chart, () => valueTexts(chart, values));
}

export interface Revision {
  number: number;
  status: string;
  manifest: string;
  /** The last revision, if it is a later one. */
  later?: { number: number; status: string };
}

/** The revision that an upgrade starts from: the last deployed one, or else the last. Nothing, before an install. */
export async function deployedRevision(release: HelmRelease): Promise<Revision | undefined> {
  const subject = `the release ${release.name}`;
  const text = await helm('history', placeOf(release), [release.name], subject).catch((error: unknown) => {
    if (error instanceof UsageError && error.message.endsWith('release: not found')) return '[]';
    throw error;
  });
  const history = listAt(parseDocuments(text)[0], [])
    .map((entry) => ({
      number: Number(valueAt(entry, ['revision'])),
      status: stringAt(entry, ['status']) ?? '',
    }))
    .sort((a, b) => a.number - b.number);
  const last = history.at(-1);
  if (!last || last.status === 'uninstalled') return undefined;
  const start = history.findLast(({ status }) => status === 'deployed') ?? last;
  const flags = { ...placeOf(release), revision: String(start.number) };
  const manifest = await helm('manifest', flags, [release.name], subject);
  return { ...start, manifest, later: last === start ? undefined : last };
}

export interface DryRun {
  /** With the hooks. */
  manifest: string;
  namespace?: string;
  /** Helm 4's method, which it takes from the release's last revision. */
  isServerSide?: boolean;
  /** Helm could not render it against the cluster. */
  isOffline?: boolean;
}

const hookText = (hook: Json) =>
  `\n---\n# Source: ${stringAt(hook, ['path'])}\n${stringAt(hook, ['manifest'])}\n`;

/** Renders a chart as the upgrade would: with the release's values and revision, the cluster's APIs and `lookup`. */
export async function dryRun(chart: string, release: HelmRelease, values: ChartValues): Promise<DryRun> {
  const { major, minor } = await helmVersion(chart);
  const flags = {
    ...placeOf(release),
    ...valueFlags(values),
    'reuse-values': values.reuse,
    'reset-values': values.reset,
    // Helm would stop at an object that is another's, and the plan is to say so.
    'take-ownership': major > 3 || minor >= 17,
  };
  const secretTexts = async () => [
    ...valueTexts(chart, values),
    await helm('values', placeOf(release), [release.name], chart).catch(() => ''),
  ];
  const text = await helm('dryRun', flags, [release.name, resolve(chart)], chart, secretTexts);
  const [result] = parseDocuments(text.slice(Math.max(text.search(/^\{/m), 0)));
  if (!isObject(result)) throw new UsageError(`helm upgrade printed no release for ${chart}.`);
  const hooks = listAt(result, ['hooks']).filter((hook) =>
    listAt(hook, ['events']).some((event) => event !== 'test'),
  );
  const method = stringAt(result, ['apply_method']);
  return {
    manifest: (stringAt(result, ['manifest']) ?? '') + hooks.map(hookText).join(''),
    namespace: stringAt(result, ['namespace']),
    isServerSide: method ? method === 'ssa' : undefined,
  };
}

const isFromCrds = (text: string) => /^---\n# Source: [^/]+(?:\/charts\/[^/]+)*\/crds\//.test(text);

const unlessKindIsNew = (error: unknown): undefined => {
  if (!(error instanceof UsageError && error.message.includes('no matches for kind'))) throw error;
};

/** A dry run does not print `crds/`, and fails at an object of a kind that only they define. */
export async function dryRunWithCrds(
  chart: string,
  release: HelmRelease,
  values: ChartValues,
): Promise<DryRun> {
  if (!['crds', 'charts'].some((folder) => isFolder(join(chart, folder))))
    return dryRun(chart, release, values);
  const flags = {
    ...placeOf(release),
    ...valueFlags(values),
    'include-crds': true,
    'kube-version': `${KUBERNETES_VERSIONS[0]}.0`,
  };
  const whole = await helm('template', flags, [release.name, resolve(chart)], chart, () =>
    valueTexts(chart, values),
  );
  const run = await dryRun(chart, release, values).catch(unlessKindIsNew);
  const crds = whole.split(/^(?=---\n# Source: )/m).filter(isFromCrds);
  return run ? { ...run, manifest: crds.join('') + run.manifest } : { manifest: whole, isOffline: true };
}
