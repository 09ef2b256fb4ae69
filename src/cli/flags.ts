// It is loaded ahead of the engine, so import none of that here.
import { parseArgs } from 'node:util';
import { Kubectl } from './kubectl.ts';
import { inOurSpelling } from './tool-flags.ts';
import { UsageError } from './usage.ts';

const [TEXT, FLAG] = [{ type: 'string' }, { type: 'boolean' }] as const;
const TEXTS = { type: 'string', multiple: true } as const;

const OPTIONS = {
  modified: { ...TEXTS, short: 'f' },
  original: TEXTS,
  live: TEXTS,
  crd: TEXTS,
  patch: TEXT,
  evidence: TEXT,
  since: TEXT,
  values: TEXTS,
  set: TEXTS,
  'set-string': TEXTS,
  'reuse-values': FLAG,
  'reset-values': FLAG,
  cluster: FLAG,
  context: TEXT,
  timeout: TEXT,
  snapshot: TEXTS,
  'save-snapshot': TEXT,
  'dry-run': TEXT,
  'kubernetes-version': TEXT,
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
  recreate: FLAG,
  'take-ownership': FLAG,
  'create-namespace': FLAG,
  'no-hooks': FLAG,
  'skip-crds': FLAG,
  prune: FLAG,
  settings: TEXT,
  output: { ...TEXT, short: 'o' },
  'fail-on': TEXTS,
  ignore: TEXTS,
  port: { ...TEXT, default: '0' },
  'no-open': FLAG,
  help: { ...FLAG, short: 'h' },
} as const;

export function parseFlags(args: string[]) {
  try {
    return parseArgs({ args: inOurSpelling(args), options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.?\n|\. /)[0]}. See --help.`);
  }
}

export type Flags = ReturnType<typeof parseFlags>;

const MOST_SECONDS = 3600;

/** The kubectl that `--cluster` asks for. */
export function kubectlFor({ values: { cluster, context, timeout } }: Flags): Kubectl | undefined {
  const seconds = timeout === undefined ? undefined : Number(timeout.replace(/s$/, ''));
  if (seconds !== undefined && !(seconds > 0 && seconds <= MOST_SECONDS))
    throw new UsageError(`--timeout must be a number of seconds, up to ${MOST_SECONDS}.`);
  return cluster ? new Kubectl(context, seconds) : undefined;
}
