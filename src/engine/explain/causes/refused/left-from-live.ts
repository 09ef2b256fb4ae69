import { applyKeys, strategicKeys } from '../../../schema/merging.ts';
import { guiltyLeftovers } from '../../facts/blame.ts';
import { baseOf, serverSays, writtenIn } from '../../facts/origin.ts';
import { writtenBy } from '../../facts/owners.ts';
import { isAtDefault } from '../../facts/server-made.ts';
import { removals } from '../../fixes/removals.ts';
import type { CaseField, Analysis } from '../../analysis.ts';
import { code, listOf, longCode, namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

function whyKept(analysis: Analysis): string {
  if (analysis.patchType === 'apply') return 'Apply removes only what your field manager alone owns';
  if (analysis.isOwnPatch) return 'What a patch leaves out stays';
  return `The request removes only what ${baseOf(analysis)} names`;
}

/** To change an item's key is to add another item. */
function whyNotMatched({ patchType }: Analysis, leftovers: CaseField[]): string {
  const list = leftovers.find(({ isItem }) => isItem)?.parent;
  const keys = (patchType === 'apply' ? applyKeys : strategicKeys)(list?.schema);
  const added =
    list?.children.filter(({ values }) => values.before === undefined && values.refused !== undefined) ?? [];
  return keys?.length && added.length > 0
    ? `Items are matched by ${listOf(keys, code)}, so ${namesOf(added)} is added beside it, not in its place.`
    : '';
}

export const leftFromLive = cause({
  code: 'left-from-live',
  symptoms: ['fault'],
  explain(analysis, { field, fault }) {
    const leftovers = guiltyLeftovers(analysis, fault, field);
    if (leftovers.length === 0) return undefined;
    const title = (all: CaseField[]) => {
      const isDefault = all.every((leftover) => isAtDefault(analysis, leftover));
      return `${namesOf(all)} ${all.length > 1 ? 'are' : 'is'} ${isDefault ? 'a default that is left in' : 'left from'} Live, and cannot stand beside what you set`;
    };
    return {
      fields: leftovers,
      title,
      message: `It is not in ${writtenIn(analysis)}. ${whyKept(analysis)}, so the merged object has both, and without it this fault is gone.`,
      about: (all) => [whyNotMatched(analysis, all), writtenBy(analysis)(all)].filter(Boolean).join(' '),
      evidence: serverSays(fault) + (fault.rule === undefined ? '' : ` The rule is ${longCode(fault.rule)}.`),
      candidates: (all) => removals(analysis, all),
    };
  },
});
