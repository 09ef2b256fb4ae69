import { parseArgs } from 'node:util';
import type { ObjectRole, Strategy } from '../engine/internal.ts';
import { STRATEGY_IDS } from '../inputs/playground.ts';

export const HELP = `Usage: patchbay [options] [[original] modified [live]]

Serves Patchbay on this machine and opens it on these files. A single file is
Modified, and - is standard input. It never contacts a cluster.

Options:
  --live FILE     what the cluster holds
  --strategy ID   ${STRATEGY_IDS.join(', ')}
  --port N        the port on 127.0.0.1; by default, a free one
  --no-open       print the address, and start no browser
  -h, --help      show this

Example:
  kubectl get deploy web -o yaml --show-managed-fields | patchbay --live - web.yaml`;

/** A fault of the user's, said in one line. */
export class UsageError extends Error {}

export interface Request {
  files: Partial<Record<ObjectRole, string>>;
  strategy?: Strategy;
  port: number;
  opens: boolean;
}

const OPTIONS = {
  live: { type: 'string' },
  strategy: { type: 'string' },
  port: { type: 'string', default: '0' },
  'no-open': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.?\n|\. /)[0]}. See --help.`);
  }
}

export function readArguments(args: string[]): Request | 'help' {
  const { values, positionals } = parse(args);
  if (values.help) return 'help';
  if (positionals.length > (values.live === undefined ? 3 : 2))
    throw new UsageError('there are too many files: it takes an original, a modified and a live one.');
  const [original, modified, live = values.live] =
    positionals.length === 1 ? [undefined, ...positionals] : positionals;
  if ([original, modified, live].filter((file) => file === '-').length > 1)
    throw new UsageError('only one file can be standard input.');
  const strategy = STRATEGY_IDS.find((id) => id === values.strategy);
  if (values.strategy !== undefined && !strategy)
    throw new UsageError(`--strategy must be one of ${STRATEGY_IDS.join(', ')}.`);
  if (!/^\d{1,5}$/.test(values.port) || Number(values.port) > 65_535)
    throw new UsageError('--port must be a number from 0 to 65535.');
  return {
    files: { original, modified, live },
    strategy,
    port: Number(values.port),
    opens: !values['no-open'],
  };
}
