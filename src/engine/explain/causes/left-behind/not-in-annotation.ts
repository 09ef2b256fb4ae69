import { lastAppliedOf } from '../../../server/managers/last-applied.ts';
import { writtenBy } from '../../evidence/owners.ts';
import { removalsFor } from '../../fixes/removals.ts';
import { Field } from '../../field.ts';
import { perSurvey } from '../../survey.ts';
import { cause } from '../cause.ts';

const annotationOf = perSurvey(({ run }) => {
  const applied = lastAppliedOf(run.before);
  return applied && Field.root({ applied }, run.type?.schema);
});

export const notInAnnotation = cause({
  code: 'not-in-annotation',
  symptoms: ['left-behind', 'only-in-live'],
  explain(survey, { field, is }) {
    const annotated = survey.readsAnnotation ? annotationOf(survey) : undefined;
    if (!survey.readsAnnotation || annotated?.find(field.address, 'applied')) return undefined;
    // Original then stands in for the annotation, and is the reason.
    if (!annotated && survey.run.input.original !== undefined && !survey.run.input.asStored) return undefined;
    const lacks = annotated
      ? 'Live’s last-applied annotation does not name it'
      : 'Live has no last-applied annotation';
    return {
      message: `${lacks}, and client-side apply removes only what that annotation names.`,
      about: writtenBy(survey),
      candidates: removalsFor(survey, is),
    };
  },
});
