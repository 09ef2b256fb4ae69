import { lastAppliedOf } from '../../../server/managers/last-applied.ts';
import { locate } from '../../../value/path.ts';
import { restorations } from '../../fixes/restorations.ts';
import { cause } from '../cause.ts';

export const inAnnotation = cause({
  code: 'in-annotation',
  symptoms: ['lost'],
  explain(analysis, { field }) {
    const { known, before } = analysis.run;
    const annotated = analysis.readsAnnotation && known.lastApplied === 'annotation' && lastAppliedOf(before);
    if (!annotated || field.values.result !== undefined || !locate(annotated, field.address))
      return undefined;
    return {
      message:
        'Live’s last-applied annotation has this and your file does not, so kubectl removes it. Another file than Original was applied last.',
      candidates: restorations(analysis),
    };
  },
});
