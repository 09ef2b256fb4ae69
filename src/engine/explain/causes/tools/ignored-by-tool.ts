import { jsonEqual } from '../../../value/json.ts';
import { remarkOf } from '../../facts/gitops.ts';
import { cause } from '../cause.ts';

export const ignoredByTool = cause({
  code: 'ignored-by-tool',
  symptoms: ['not-applied', 'left-behind'],
  explain(analysis, { field: { values } }) {
    const remark = remarkOf(analysis, 'yielded');
    if (!remark || !jsonEqual(values.before, values.result)) return undefined;
    const isChanged = values.was !== undefined && !jsonEqual(values.was, values.wants);
    return { severity: isChanged ? 'warning' : 'info', message: remark.message };
  },
  observe(analysis) {
    const remark = remarkOf(analysis, 'skipped');
    if (!remark?.isMissed) return undefined;
    const { known, input } = analysis.run;
    // With no word of Live or Original, a CRD from `crds/` is likely there as it is.
    const isGuess = known.live === 'unknown' && input.original === undefined && input.decided?.inCrds;
    return {
      kind: 'drift',
      severity: isGuess ? 'info' : 'warning',
      title: 'This is never sent',
      message: remark.message,
    };
  },
});
