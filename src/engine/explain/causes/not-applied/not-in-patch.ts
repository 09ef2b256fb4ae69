import { cause } from '../cause.ts';

export const notInPatch = cause({
  code: 'not-in-patch',
  symptoms: ['not-applied'],
  explain: (analysis, { field }) =>
    analysis.isOwnPatch && !analysis.isPatchAlone
      ? {
          message:
            field.values.patch !== undefined || analysis.sweepOver(field)
              ? 'Modified has this change, and your own patch makes another.'
              : 'Modified has this change, and your own patch does not make it.',
          candidates: () => [{ label: 'Use the generated patch', change: { patch: undefined } }],
        }
      : undefined,
});
