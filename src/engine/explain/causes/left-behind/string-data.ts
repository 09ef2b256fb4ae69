import { withFields } from '../../fixes/documents.ts';
import { patchTowards } from '../../fixes/edits.ts';
import { removals } from '../../fixes/removals.ts';
import { cause } from '../cause.ts';

export const stringData = cause({
  code: 'string-data',
  symptoms: ['left-behind', 'not-applied', 'resent'],
  explain(analysis, { field, is }) {
    const [holder, key = ''] = field.address;
    if (!analysis.movesStringData || (holder !== 'data' && holder !== 'stringData')) return undefined;
    const text = analysis.root.find(['stringData', key], 'wants')?.values;
    const lead = 'The server moves `stringData` into `data` and never stores it';
    if (is === 'resent')
      return holder === 'stringData'
        ? { message: `${lead}, so kubectl never finds it in Live, and says “configured” on every run.` }
        : undefined;
    if (is === 'not-applied')
      return text?.wants === undefined
        ? undefined
        : { message: `${lead}. Where both have a key, \`stringData\` wins.` };
    if (text?.was === undefined) return undefined;
    return {
      message: `${lead}, so removing a key from \`stringData\` removes nothing. Remove it from \`data\`.`,
      candidates(fields) {
        const label = 'Remove it from `data`';
        if (analysis.isDeclarative) return removals(analysis, fields, label);
        const desired = withFields(analysis, 'result', fields, () => undefined);
        return [patchTowards(analysis, label, desired)];
      },
    };
  },
});
