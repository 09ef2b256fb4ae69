import { ABOUT, type SenderId } from './catalog.ts';
import type { SendOptions } from './step.ts';

const FLAGS = [
  'force',
  'replace',
  'recreate',
  'serverSide',
  'takeOwnership',
  'createNamespace',
  'noHooks',
  'skipCrds',
  'prune',
] as const;
const TEXTS = ['release', 'settings'] as const;

/**
 * The options that another sender takes over. Senders share fields but not meanings: Helm's `--force` is an update, and
 * Flux's deletes. So a flag stays only under the same name, and a typed text until a tool would read it as something else.
 */
export function optionsAfterSwitch<Options extends SendOptions>(
  options: Options,
  from: SenderId,
  to: SenderId,
): Options {
  const labels = [from, to].map((id) => ABOUT[id].optionLabels);
  const names = labels.every(Boolean) ? [...FLAGS, ...TEXTS] : FLAGS;
  const renamed = new Set<string>(names.filter((name) => labels[0]?.[name] !== labels[1]?.[name]));
  return Object.fromEntries(Object.entries(options).filter(([name]) => !renamed.has(name))) as Options;
}
