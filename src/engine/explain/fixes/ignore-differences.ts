import { groupOf } from '../../schema/model.ts';
import { compactJson, formatDocument } from '../../text/format.ts';
import { stringAt, type Address, type Selector } from '../../value/path.ts';
import type { Analysis } from '../analysis.ts';
import type { Candidate } from './candidate.ts';
import { MOST_EDITED } from './documents.ts';

function jqStep(selector: Selector): string {
  if (typeof selector === 'number') return `[${selector}]`;
  if (typeof selector === 'string')
    return /^[a-z_]\w*$/i.test(selector) ? `.${selector}` : `.${JSON.stringify(selector)}`;
  // Git often leaves the protocol to its default, and the path must find the item on both sides.
  const tests =
    'value' in selector
      ? [`. == ${compactJson(selector.value)}`]
      : Object.entries(selector.keys)
          .filter(([key]) => key !== 'protocol')
          .map(([key, value]) => `${jqStep(key)} == ${compactJson(value)}`);
  return `[]? | select(${tests.join(' and ')}) | `;
}

/** The part of an Argo CD Application that ignores these fields. Unless it is `respected`, a sync still writes them. */
export function ignoreDifferences(
  { run: { type, after } }: Analysis,
  fields: readonly { address: Address }[],
  respected: boolean,
): string | undefined {
  if (fields.length > MOST_EDITED) return undefined;
  const entry = {
    group: groupOf(type?.apiVersion ?? ''),
    kind: type?.kind ?? '',
    name: stringAt(after, ['metadata', 'name']) ?? '',
    jqPathExpressions: fields.map(({ address }) => address.map(jqStep).join('').replace(/ \| $/, '')),
  };
  const syncPolicy = { syncOptions: ['RespectIgnoreDifferences=true'] };
  return formatDocument({ ignoreDifferences: [entry], ...(respected && { syncPolicy }) }, 'yaml').trimEnd();
}

/** Adds to the pasted settings of the chosen sender. */
export const withSetting = ({ run: { input } }: Analysis, label: string, text: string): Candidate => ({
  label,
  change: { settings: [input.settings?.trimEnd(), text].filter(Boolean).join('\n---\n') },
});
