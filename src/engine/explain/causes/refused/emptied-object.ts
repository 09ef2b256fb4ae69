import { isObject } from '../../../value/json.ts';
import { isHollow } from '../../facts/values.ts';
import { dropFromWritten } from '../../fixes/edits.ts';
import { code, nameOf, namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const emptiedObject = cause({
  code: 'emptied-object',
  symptoms: ['fault'],
  explain(analysis, { field, fault }) {
    if (fault.type === 'Required value') return undefined;
    const { wants, before, refused } = field.values;
    const pruned = field.children.filter((child) => analysis.decisionAt(child, 'prune'));
    if (refused !== null || wants === null || typeof before !== 'object' || pruned.length === 0)
      return undefined;
    const emptied = field.lineage.filter(
      ({ parent, values }) => parent && isObject(values.wants) && isHollow(values.wants),
    );
    return {
      title: `${nameOf(field)} is emptied, and becomes \`null\``,
      message: `Your file no longer names ${namesOf(pruned)}, so apply removes it. Nothing else is left in ${nameOf(field)}, the server turns what is emptied into \`null\`, and the schema allows none there. Leave it out of your file altogether, or keep one field in it.`,
      candidates: () =>
        emptied.map((holder) =>
          dropFromWritten(analysis, `Leave ${code(holder.selector as string)} out`, [holder], {
            goal: 'leave out',
          }),
        ),
    };
  },
});
