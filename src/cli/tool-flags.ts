import type { SenderId } from '../engine/internal.ts';

type Spellings = Record<string, string>;

const HELM: Spellings = {
  // We tell an install from an upgrade as this flag does.
  '--install': '',
  '-i': '',
  '--kube-context': '--context',
};
const FLUX: Spellings = { '--force': '--replace', '--target-namespace': '--namespace' };
const SERVER_SIDE: Spellings = { '--force-conflicts': '--force' };

/** What each tool calls our flags. */
const SPELLINGS: Partial<Record<SenderId, Spellings>> = {
  'kubectl-apply': SERVER_SIDE,
  apply: SERVER_SIDE,
  helm3: { ...HELM, '--force': '--replace', '--force-replace': '--replace' },
  helm4: { ...HELM, ...SERVER_SIDE, '--force-replace': '--replace' },
  argocd: { '--force': '--recreate', '--dest-namespace': '--namespace' },
  flux: FLUX,
  'flux-helm': { ...FLUX, '--release-name': '--release', '--create-target-namespace': '--create-namespace' },
};

/** As in these tools, each stands alone or takes `=true` or `=false`. */
const SWITCH =
  /^(--(?:force|replace|recreate|prune|take-ownership|create-namespace|no-hooks|skip-crds))=(true|false)$/;

function senderIn(args: readonly string[]): string | undefined {
  const named = args.flatMap((word, at) => {
    const [, flag, value = args[at + 1]] = /^--(sender|strategy)(?:=(.*))?$/.exec(word) ?? [];
    return flag ? [value] : [];
  });
  return named.at(-1);
}

function respelt(word: string, spellings: Spellings): string[] {
  const [flag = '', value = ''] = word.split(/(=.*)/s);
  const ours = Object.hasOwn(spellings, flag) ? spellings[flag] : flag;
  if (ours === '' && flag !== '') return [];
  const [, name, state] = SWITCH.exec(ours + value) ?? [];
  if (name) return state === 'true' ? [name] : [];
  if (word === '--server-side=auto') return [];
  return [word === '--server-side' ? '--server-side=true' : ours + value];
}

/** The arguments with the chosen tool's own flags in our spelling. */
export function inOurSpelling(args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const flags = args.slice(0, end);
  // With none named, a chart goes to Helm. No other sender takes these spellings for anything else.
  const sender = senderIn(flags) ?? 'helm4';
  const spellings = Object.entries(SPELLINGS).find(([id]) => id === sender)?.[1] ?? {};
  return [...flags.flatMap((word) => respelt(word, spellings)), ...args.slice(end)];
}
