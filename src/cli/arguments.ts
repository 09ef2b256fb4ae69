import {
  EVIDENCE_CODES,
  FINDING_CODES,
  KUBERNETES_VERSIONS,
  minorVersion,
  type KubernetesVersion,
  OVERLAY_CODES,
  PLAN_CODES,
  SUBRESOURCES,
  type SenderId,
  type SendOptions,
} from '../engine/internal.ts';
import { FAILURES, type Failure } from './exit.ts';
import { kubectlFor, parseFlags, type Flags } from './flags.ts';
import { SENDER_IDS } from './help.ts';
import type { Kubectl } from './kubectl.ts';
import { UsageError } from './usage.ts';

const FORMATS = ['text', 'json', 'markdown'] as const;

/** What Helm's flags of the same names say. */
export interface ChartValues {
  files: string[];
  set: string[];
  setString: string[];
  reuse: boolean;
  reset: boolean;
}

export interface Request {
  paths: Record<'original' | 'modified' | 'live' | 'crd' | 'snapshot', string[]> & {
    patch?: string;
    settings?: string;
    evidence?: string;
  };
  since?: string;
  values: ChartValues;
  sender?: SenderId;
  options: SendOptions;
  kubernetesVersion?: KubernetesVersion;
  cluster?: { kubectl: Kubectl; context?: string; saveTo?: string; isDryRun: boolean };
  output?: (typeof FORMATS)[number];
  failOn: Failure[];
  ignore: string[];
  port: number;
  opens: boolean;
}

function choose<T extends string>(flag: string, allowed: readonly T[], given: string): T {
  const chosen = allowed.find((option) => option === given);
  if (!chosen) throw new UsageError(`--${flag} must be one of ${allowed.join(', ')}.`);
  return chosen;
}

function pathsOf({ values, positionals }: Flags): Request['paths'] {
  const { original = [], modified = [], live = [], crd = [], patch, settings, evidence } = values;
  const paths = {
    original: [...original],
    modified: [...modified],
    live: [...live],
    crd,
    snapshot: values.snapshot ?? [],
    patch,
    settings,
    evidence,
  };
  const alone = patch === undefined ? 'modified' : 'live';
  const roles = positionals.length === 1 ? ([alone] as const) : (['original', 'modified', 'live'] as const);
  for (const [index, path] of positionals.entries()) {
    const role = roles[index];
    if (!role || paths[role].length > 0)
      throw new UsageError(
        'there are too many files: it takes an original, a modified and a live one. For more, name a folder or repeat -f. A chart’s values go with --values.',
      );
    paths[role].push(path);
  }
  if (
    Object.values(paths)
      .flat()
      .filter((path) => path === '-').length > 1
  )
    throw new UsageError('only one file can be standard input.');
  return paths;
}

const listed = (values: string[] = []) => values.flatMap((value) => value.split(','));

function clusterOf(flags: Flags, started?: Kubectl): Request['cluster'] {
  const { values } = flags;
  const kubectl = started ?? kubectlFor(flags);
  const [stray] = kubectl
    ? []
    : ['context', 'timeout', 'save-snapshot', 'dry-run'].filter((flag) => flag in values);
  if (stray) throw new UsageError(`--${stray} needs --cluster.`);
  if (!kubectl) return undefined;
  if (values.live) throw new UsageError('--cluster and --live both say what Live is. Give one.');
  if (values.snapshot)
    throw new UsageError('--cluster and --snapshot both say what the cluster holds. Give one.');
  const { context, 'dry-run': dryRun, 'save-snapshot': saveTo } = values;
  if (dryRun !== undefined && dryRun !== 'server')
    throw new UsageError('--dry-run takes only =server. Nothing is written without it either.');
  if (dryRun && values.output === undefined) throw new UsageError('--dry-run=server needs -o.');
  if (saveTo === '-') throw new UsageError('--save-snapshot needs the name of a file.');
  return { kubectl, context, saveTo, isDryRun: dryRun !== undefined };
}

/** `started` is the kubectl that is at work for these arguments already. */
export function readArguments(args: string[], started?: Kubectl): Request | 'help' {
  const parsed = parseFlags(args);
  const { values } = parsed;
  if (values.help) return 'help';
  const paths = pathsOf(parsed);
  const chosen = <T extends string>(
    flag: 'sender' | 'strategy' | 'subresource' | 'output' | 'server-side',
    allowed: readonly T[],
  ) => (values[flag] === undefined ? undefined : choose(flag, allowed, values[flag]));
  if (!/^\d{1,5}$/.test(values.port) || Number(values.port) > 65_535)
    throw new UsageError('--port must be a number from 0 to 65535.');
  if (values.since !== undefined && paths.original.length > 0)
    throw new UsageError(
      '--since says what Original is, so give only Modified. For several paths, repeat -f.',
    );
  if (values.since !== undefined && (paths.modified.length === 0 || paths.modified.includes('-')))
    throw new UsageError('--since needs the path of a file, a folder, a chart or an overlay.');
  if (!values.cluster && (values['reuse-values'] ?? values['reset-values']))
    throw new UsageError('--reuse-values and --reset-values need --cluster.');
  if (values.output === undefined && (values['fail-on'] ?? values.ignore))
    throw new UsageError('--fail-on and --ignore need -o.');
  const codes: readonly string[] = [...FINDING_CODES, ...PLAN_CODES, ...OVERLAY_CODES, ...EVIDENCE_CODES];
  const stray = listed(values.ignore).find((code) => !codes.includes(code));
  if (stray !== undefined)
    throw new UsageError(`no finding has the code ${stray}. Each is printed in [brackets].`);
  const version = values['kubernetes-version'];
  const serverSide = chosen('server-side', ['true', 'false']);
  return {
    paths,
    since: values.since,
    values: {
      files: values.values ?? [],
      set: values.set ?? [],
      setString: values['set-string'] ?? [],
      reuse: values['reuse-values'] ?? false,
      reset: values['reset-values'] ?? false,
    },
    sender: chosen('sender', SENDER_IDS) ?? chosen('strategy', SENDER_IDS),
    options: {
      manager: values['field-manager'],
      namespace: values.namespace,
      force: values.force,
      serverSide: serverSide && serverSide === 'true',
      sender: values['api-client'] ? 'client' : undefined,
      subresource: chosen('subresource', SUBRESOURCES),
      lock: values.lock,
      release: values.release,
      replace: values.replace,
      recreate: values.recreate,
      takeOwnership: values['take-ownership'],
      createNamespace: values['create-namespace'],
      noHooks: values['no-hooks'],
      skipCrds: values['skip-crds'],
      prune: values.prune,
    },
    kubernetesVersion:
      version === undefined
        ? undefined
        : choose('kubernetes-version', KUBERNETES_VERSIONS, minorVersion(version) ?? version),
    cluster: clusterOf(parsed, started),
    output: chosen('output', FORMATS),
    failOn: listed(values['fail-on']).map((level) => choose('fail-on', FAILURES, level)),
    ignore: listed(values.ignore),
    port: Number(values.port),
    opens: !values['no-open'],
  };
}
