import { originOf } from '../../facts/origin.ts';
import { cause } from '../cause.ts';

export const malformedRequest = cause({
  code: 'malformed-request',
  symptoms: ['error'],
  explain(analysis, { error, field }) {
    const { verdict, input } = analysis.run;
    if (error.message === undefined) return undefined;
    const isOtherType = Array.isArray(input.patch) !== (analysis.patchType === 'json-patch');
    const [label, strategy] = Array.isArray(input.patch)
      ? (['Use JSON Patch', 'json-patch'] as const)
      : (['Use merge patch', 'merge-patch'] as const);
    const isJsonPatch = analysis.isOwnPatch && isOtherType && strategy === 'json-patch';
    const general = verdict ? 'The server cannot carry out the request' : 'The patch cannot be applied';
    return {
      title:
        verdict?.outcome === 'gave-up'
          ? 'The client gives up before it sends anything'
          : isJsonPatch
            ? 'A list of operations needs the type JSON Patch'
            : general,
      message: error.message,
      evidence: field && analysis.written(field) !== undefined ? originOf(analysis, field) : undefined,
      candidates: () => [analysis.isOwnPatch && isOtherType && { label, change: { strategy } }],
    };
  },
});
