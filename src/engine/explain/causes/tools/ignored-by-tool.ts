import { jsonEqual } from '../../../value/json.ts';
import { remarkOf } from '../../evidence/gitops.ts';
import { cause } from '../cause.ts';

export const ignoredByTool = cause({
  code: 'ignored-by-tool',
  symptoms: ['not-applied', 'left-behind'],
  explain(survey, { field: { values } }) {
    const remark = remarkOf(survey, 'yielded');
    if (!remark || !jsonEqual(values.before, values.result)) return undefined;
    const isChanged = values.was !== undefined && !jsonEqual(values.was, values.wants);
    return { severity: isChanged ? 'warning' : 'info', message: remark.message };
  },
});
