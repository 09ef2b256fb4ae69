import { lastAppliedOf } from '../../../server/managers/last-applied.ts';
import { locate } from '../../../value/address.ts';
import { writtenBy } from '../../evidence/owners.ts';
import { removalsFor } from '../../fixes/removals.ts';
import { cause } from '../cause.ts';

export const notInAnnotation = cause({
  code: 'not-in-annotation',
  symptoms: ['left-behind', 'only-in-live'],
  explain(survey, { field, is }) {
    const annotated = survey.readsAnnotation ? lastAppliedOf(survey.run.before) : undefined;
    if (!survey.readsAnnotation || locate(annotated, field.address)) return undefined;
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
