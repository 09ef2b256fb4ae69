import { applyKeys, strategicKeys } from '../../../schema/merging.ts';
import { jsonEqual } from '../../../value/json.ts';
import { itemsSharingKeys, listsAt } from '../../facts/duplicates.ts';
import { baseOf, writtenIn } from '../../facts/origin.ts';
import { dropFromWritten } from '../../fixes/edits.ts';
import type { CaseField, Side } from '../../analysis.ts';
import { capitalized, code, listOf, namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const repeatedItem = cause({
  code: 'repeated-item',
  symptoms: ['error'],
  explain(analysis, { field, error }) {
    if (error.code !== 'duplicate-key' && error.code !== 'order-mismatch') return undefined;
    const keysOf = analysis.patchType === 'apply' ? applyKeys : strategicKeys;
    const documents: [Side, string][] = [
      [analysis.isOwnPatch ? 'patch' : 'wants', writtenIn(analysis)],
      ['before', 'Live'],
      ['was', baseOf(analysis)],
    ];
    const repeatsIn = (list: CaseField) => {
      const keys = keysOf(list.schema);
      return documents
        .map(([side, name]) => ({
          list,
          side,
          name,
          groups: keys ? itemsSharingKeys(list, keys, [side]) : [],
        }))
        .filter(({ groups }) => groups.length > 0);
    };
    const found =
      listsAt(analysis, field)
        .map(repeatsIn)
        .find((repeats) => repeats.length > 0) ?? [];
    const [first] = found;
    if (!first) return undefined;
    const { list } = first;
    const isOwn = first.side === 'wants' || first.side === 'patch';
    // Of two variables with one name, a container sees the last.
    const needless = first.groups.flatMap((group) =>
      group
        .slice(0, -1)
        .filter(
          ({ values }) =>
            list.selector === 'env' || jsonEqual(values[first.side], group.at(-1)?.values[first.side]),
        ),
    );
    const cure = isOwn
      ? 'Make them one.'
      : 'Take the repeat out there first, with a JSON Patch or `kubectl edit`.';
    return {
      fields: first.groups.flat(),
      title: `${capitalized(listOf(found, ({ name }) => name))} ${found.length > 1 ? 'have' : 'has'} ${namesOf(first.groups.flatMap((group) => group.slice(0, 1)))} more than once`,
      message: `This request tells the items apart by ${listOf(keysOf(list.schema) ?? [], code) || 'their value'}, and cannot work with two that have the same. ${cure}`,
      candidates: () => [isOwn ? dropFromWritten(analysis, 'Keep only the last', needless) : undefined],
    };
  },
});
