import { locate, valueAt } from '../../../value/path.ts';
import { namesTo } from '../../facts/filled-in.ts';
import { readAgain } from '../../fixes/edits.ts';
import type { CaseField } from '../../analysis.ts';
import { code, listOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const finalizerWhileDeleting = cause({
  code: 'finalizer-while-deleting',
  symptoms: ['fault'],
  explain(analysis, { field, fault }) {
    const { before, history } = analysis.run;
    const isDeleting = valueAt(before, ['metadata', 'deletionTimestamp']) !== undefined;
    if (!isDeleting || fault.type !== 'Forbidden' || namesTo(field) !== 'metadata finalizers')
      return undefined;
    const added = (field.isItem ? (field.parent ?? field) : field).children.filter(
      ({ values }) => values.refused !== undefined && values.before === undefined,
    );
    const wasThere = ({ values, address }: CaseField) =>
      values.original !== undefined || history?.states.some((state) => locate(state, address));
    const returned = added.filter(wasThere);
    const names = (items: CaseField[]) => listOf(items, ({ values }) => code(values.refused));
    const rule = 'The object is being deleted, and then the server takes no new finalizer.';
    if (returned.length === 0)
      return { fields: added, title: `It is too late to add ${names(added)}`, message: rule };
    return {
      fields: returned,
      title: `The patch puts back ${names(returned)}, which another writer removed`,
      message: `It carries the finalizers as you read them. ${rule}`,
      candidates: () => [readAgain(analysis)],
    };
  },
});
