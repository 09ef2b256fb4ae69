import { withoutServerFields } from '../../fixes/edits.ts';
import { longCode } from '../../wording.ts';
import { cause } from '../cause.ts';

export const takeoverRefused = cause({
  code: 'takeover-refused',
  symptoms: ['left-behind'],
  explain(analysis) {
    const last = analysis.run.verdict?.exchanges.at(-1);
    if (analysis.patchType !== 'apply' || !last?.refusal || last.aside) return undefined;
    return {
      message: `kubectl takes this over from client-side apply, and then applies again to prune it. That second request is refused. ${last.refusal.cause?.message ?? longCode(last.refusal.message)}`,
      candidates: () => [withoutServerFields(analysis)],
    };
  },
});
