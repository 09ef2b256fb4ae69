import { originOf } from '../../evidence/origin.ts';
import { cause } from '../cause.ts';

export const malformedRequest = cause({
  code: 'malformed-request',
  symptoms: ['error'],
  explain(survey, { error, field }) {
    const { verdict, input } = survey.run;
    if (error.message === undefined) return undefined;
    const isOtherType = Array.isArray(input.patch) !== (survey.patchType === 'json-patch');
    const strategy = Array.isArray(input.patch) ? 'json-patch' : 'merge-patch';
    return {
      title:
        verdict?.outcome === 'gave-up'
          ? 'The client gives up before it sends anything'
          : verdict
            ? 'The server cannot carry out the request'
            : 'The patch cannot be applied',
      message: error.message,
      evidence: field && survey.written(field) !== undefined ? originOf(survey, field) : undefined,
      candidates: () =>
        survey.isOwnPatch && isOtherType
          ? [
              {
                label: strategy === 'json-patch' ? 'Use JSON Patch' : 'Use merge patch',
                change: { strategy },
              },
            ]
          : [],
    };
  },
});
