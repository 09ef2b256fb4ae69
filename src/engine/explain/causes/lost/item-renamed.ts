import { readAgain } from '../../fixes/edits.ts';
import { applyKeys } from '../../../schema/merging.ts';
import { code, listOf, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const itemRenamed = cause({
  code: 'item-renamed',
  symptoms: ['lost'],
  explain(analysis, { field }) {
    const item = field.lineage.find(({ isRenamed }) => isRenamed);
    const keys = applyKeys(item?.parent?.schema);
    if (!item || !keys || (analysis.patchType !== 'strategic-merge-patch' && analysis.patchType !== 'apply'))
      return undefined;
    return {
      message: `You changed the ${listOf(keys, code)} of ${nameOf(item)}, by which this request tells items apart. So it removes that item and adds a new one as you wrote it, without what Live had in the old.`,
      candidates: () => [readAgain(analysis)],
    };
  },
});
