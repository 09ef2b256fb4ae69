import { ABOUT, attempt, choiceOf, isNamed, type SenderId, type SendOptions } from '../engine/internal.ts';
import { fittingStrategy } from '../inputs/fitting-strategy.ts';
import type { ReportCache } from '../report/cache.ts';
import { nameOf } from '../report/source.ts';
import { documentsIn, valuesOf } from '../report/files.ts';
import type { Files } from '../report/plan.ts';
import { UsageError } from './usage.ts';

const FLAGS: Partial<Record<keyof SendOptions, string>> = { manager: 'field-manager', sender: 'api-client' };
const flagOf = (option: keyof SendOptions) =>
  `--${FLAGS[option] ?? option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** The sender that suits the files, where none is named. */
export function fittingSender(cache: ReportCache, { original, modified = [], live, patch }: Files): SenderId {
  const texts = [original, modified, live].flatMap((files = []) => files.map(({ text }) => text));
  const strategy = fittingStrategy(texts, patch?.text);
  if (patch || !texts.some((text) => text.includes('apiVersion'))) return strategy;
  // A manifest with no Original is a file to apply, as are many. A two-way diff against Live would remove all that it leaves out.
  if (!original) return 'kubectl-apply';
  const documents = attempt(() => valuesOf(documentsIn(cache, [...original, ...modified])));
  if (!Array.isArray(documents)) return strategy;
  const names = new Set(documents.filter(isNamed).map(nameOf));
  return documents.length > 2 || names.size > 1 ? 'kubectl-apply' : strategy;
}

/** The sender and its options. A flag that it would pass over in silence is refused. */
export function settleSender(
  named: SenderId,
  given: SendOptions,
): { sender: SenderId; options: SendOptions } {
  const { strategy: sender } = choiceOf({ action: named, serverSide: given.serverSide });
  const { label, options: taken } = ABOUT[sender];
  const options = named === 'kubectl-apply' ? { ...given, serverSide: undefined } : given;
  const names = (Object.keys(options) as (keyof SendOptions)[]).filter((name) => options[name] !== undefined);
  const stray = names.find((name) => name !== 'namespace' && !taken.includes(name));
  if (stray)
    throw new UsageError(
      `${label} does not take ${flagOf(stray)}. It takes ${taken.map(flagOf).join(', ') || 'no options'}.`,
    );
  return { sender, options };
}
