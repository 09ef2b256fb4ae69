import { ABOUT, choiceOf, type SenderId, type SendOptions } from '../engine/internal.ts';
import type { Files, TextFile } from '../report/printed/types.ts';
import { UsageError } from './usage.ts';

const FLAGS: Partial<Record<keyof SendOptions, string>> = { manager: 'field-manager', sender: 'api-client' };
const flagOf = (option: keyof SendOptions) =>
  `--${FLAGS[option] ?? option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

const textOf = (files: TextFile[] = []) => files.map(({ text }) => text).join('\n');

/** The sender that suits the files, where none is named. */
export function fittingSender({ original, modified, live, patch }: Files): SenderId {
  const kinds = (files?: TextFile[]) => textOf(files).split('apiVersion').length - 1;
  if (patch && /^\s*(?:#.*\s*)*(?:\[|- )/.test(patch.text)) return 'json-patch';
  if (kinds(original) + kinds(modified) + kinds(live) === 0) return 'merge-patch';
  if (patch) return 'strategic-merge-patch';
  // A manifest with no Original is a file to apply, as are many. A two-way diff against Live would remove all that it leaves out.
  const isMany = modified.length > 1 || /\S[^]*^---[^]*^kind:/m.test(textOf(modified));
  return !original || isMany ? 'kubectl-apply' : 'strategic-merge-patch';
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
