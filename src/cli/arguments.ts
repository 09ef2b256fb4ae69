import { parseArgs } from 'node:util';
import {
  FINDING_CODES,
  OVERLAY_CODES,
  SUBRESOURCES,
  type SenderId,
  type SendOptions,
} from '../engine/internal.ts';
import { FAILURES, type Failure } from './exit.ts';
import { SENDER_IDS, UsageError } from './usage.ts';

const FORMATS = ['text', 'json', 'markdown'] as const;

export interface Request {
  paths: Record<'original' | 'modified' | 'live' | 'crd', string[]> & { patch?: string; settings?: string };
  sender?: SenderId;
  options: SendOptions;
  cluster?: { context?: string };
  output?: (typeof FORMATS)[number];
  failOn: Failure[];
  ignore: string[];
  port: number;
  opens: boolean;
}

const [TEXT, FLAG] = [{ type: 'string' }, { type: 'boolean' }] as const;
const TEXTS = { type: 'string', multiple: true } as const;

const OPTIONS = {
  modified: { ...TEXTS, short: 'f' },
  original: TEXTS,
  live: TEXTS,
  crd: TEXTS,
  patch: TEXT,
  cluster: FLAG,
  context: TEXT,
  sender: TEXT,
  strategy: TEXT,
  namespace: { ...TEXT, short: 'n' },
  'field-manager': TEXT,
  force: FLAG,
  'server-side': TEXT,
  'api-client': FLAG,
  subresource: TEXT,
  lock: FLAG,
  release: TEXT,
  replace: FLAG,
  'take-ownership': FLAG,
  prune: FLAG,
  settings: TEXT,
  output: { ...TEXT, short: 'o' },
  'fail-on': TEXTS,
  ignore: TEXTS,
  port: { ...TEXT, default: '0' },
  'no-open': FLAG,
  help: { ...FLAG, short: 'h' },
} as const;

function parse(args: string[]) {
  try {
    // As in kubectl and Helm, this one flag stands alone or takes `=false`.
    const spelt = args.map((word) => (word === '--server-side' ? '--server-side=true' : word));
    return parseArgs({ args: spelt, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.?\n|\. /)[0]}. See --help.`);
  }
}

function choose<T extends string>(flag: string, allowed: readonly T[], given: string): T {
  const chosen = allowed.find((option) => option === given);
  if (!chosen) throw new UsageError(`--${flag} must be one of ${allowed.join(', ')}.`);
  return chosen;
}

function pathsOf({ values, positionals }: ReturnType<typeof parse>): Request['paths'] {
  const { original = [], modified = [], live = [], crd = [], patch, settings } = values;
  const paths = { original: [...original], modified: [...modified], live: [...live], crd, patch, settings };
  const alone = patch === undefined ? 'modified' : 'live';
  const roles = positionals.length === 1 ? ([alone] as const) : (['original', 'modified', 'live'] as const);
  for (const [index, path] of positionals.entries()) {
    const role = roles[index];
    if (!role || paths[role].length > 0)
      throw new UsageError(
        'there are too many files: it takes an original, a modified and a live one. For more, name a folder or repeat -f.',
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

export function readArguments(args: string[]): Request | 'help' {
  const parsed = parse(args);
  const { values } = parsed;
  if (values.help) return 'help';
  const paths = pathsOf(parsed);
  const chosen = <T extends string>(
    flag: 'sender' | 'strategy' | 'subresource' | 'output' | 'server-side',
    allowed: readonly T[],
  ) => (values[flag] === undefined ? undefined : choose(flag, allowed, values[flag]));
  if (!/^\d{1,5}$/.test(values.port) || Number(values.port) > 65_535)
    throw new UsageError('--port must be a number from 0 to 65535.');
  if (values.context !== undefined && !values.cluster) throw new UsageError('--context needs --cluster.');
  if (values.cluster && values.live)
    throw new UsageError('--cluster and --live both say what Live is. Give one.');
  if (values.output === undefined && (values['fail-on'] ?? values.ignore))
    throw new UsageError('--fail-on and --ignore need -o.');
  const codes: readonly string[] = [...FINDING_CODES, ...OVERLAY_CODES];
  const stray = listed(values.ignore).find((code) => !codes.includes(code));
  if (stray !== undefined)
    throw new UsageError(`no finding has the code ${stray}. Each is printed in [brackets].`);
  const serverSide = chosen('server-side', ['true', 'false']);
  return {
    paths,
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
      takeOwnership: values['take-ownership'],
      prune: values.prune,
    },
    cluster: values.cluster ? { context: values.context } : undefined,
    output: chosen('output', FORMATS),
    failOn: listed(values['fail-on']).map((level) => choose('fail-on', FAILURES, level)),
    ignore: listed(values.ignore),
    port: Number(values.port),
    opens: !values['no-open'],
  };
}
