import { lastAppliedOf } from '../../../server/managers/last-applied.ts';
import { writtenBy } from '../../facts/owners.ts';
import { removalsFor } from '../../fixes/removals.ts';
import { Field } from '../../field.ts';
import { perAnalysis } from '../../analysis.ts';
import { cause } from '../cause.ts';

const annotationOf = perAnalysis(({ run }) => {
  const applied = lastAppliedOf(run.before);
  return applied && Field.root({ applied }, run.type?.schema);
});

export const notInAnnotation = cause({
  code: 'not-in-annotation',
  symptoms: ['left-behind', 'only-in-live'],
  explain(analysis, { field, is }) {
    const annotated = analysis.readsAnnotation ? annotationOf(analysis) : undefined;
    if (!analysis.readsAnnotation || annotated?.find(field.address, 'applied')) return undefined;
    // Original then stands in for the annotation, and is the reason.
    if (!annotated && analysis.run.known.lastApplied === 'original') return undefined;
    const lacks = annotated
      ? 'Live’s last-applied annotation does not name it'
      : 'Live has no last-applied annotation';
    return {
      message: `${lacks}, and client-side apply removes only what that annotation names.`,
      about: writtenBy(analysis),
      candidates: removalsFor(analysis, is),
    };
  },
});
