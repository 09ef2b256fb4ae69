import { costOfDeleting, holdsData } from '../../deletion.ts';
import { remarkOf } from '../../facts/gitops.ts';
import type { Analysis } from '../../analysis.ts';
import { cause } from '../cause.ts';

/** A hook is deleted as a matter of course, which is only news if data goes with it. */
function deletingHook(analysis: Analysis) {
  const { type, before, verdict } = analysis.run;
  const isDeleted = before !== null && verdict?.exchanges.some(({ request }) => request.method === 'DELETE');
  return isDeleted && holdsData(type) ? remarkOf(analysis, 'hook') : undefined;
}

export const recreated = cause({
  code: 'recreated',
  observe(analysis) {
    const remark = remarkOf(analysis, 'recreated') ?? deletingHook(analysis);
    if (!remark) return undefined;
    const { after, type } = analysis.run;
    const fate = analysis.isRefused ? ', and its replacement is refused' : '';
    return {
      kind: 'lost',
      severity: after === null || holdsData(type) ? 'error' : 'warning',
      title: `The object is deleted${after === null ? fate : ' and made anew'}`,
      // The remark may end in the server's own words, so the cost comes first.
      message: `${costOfDeleting(type)} ${remark.message}`,
    };
  },
});
