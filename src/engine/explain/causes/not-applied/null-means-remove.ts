import { cause } from '../cause.ts';

export const nullMeansRemove = cause({
  code: 'null-means-remove',
  symptoms: ['not-applied'],
  explain: ({ patchType }, { field: { values } }) =>
    patchType === 'merge-patch' && values.wants === null && values.result === undefined
      ? {
          message: 'A merge patch cannot set `null`, because there it means “remove”.',
          candidates: () => [{ label: 'Use JSON Patch', change: { strategy: 'json-patch' } }],
        }
      : undefined,
});
