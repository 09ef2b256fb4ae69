import { cause } from '../cause.ts';

export const wrongSubresource = cause({
  code: 'wrong-subresource',
  symptoms: ['not-applied', 'left-behind'],
  explain(analysis, { field }) {
    const { subresource } = analysis.run.input;
    const toMain = () => [{ label: 'Send it to the main resource', change: { subresource: undefined } }];
    if (subresource === 'scale')
      return {
        message: 'Wrong subresource: `scale` changes the number of replicas and nothing else.',
        candidates: toMain,
      };
    if (!analysis.decisionOver(field, 'ignore-other-subresource')) return undefined;
    if (subresource) {
      return {
        message: `Wrong subresource: a write to \`${subresource}\` cannot change this, and the server ignores it without a word.`,
        candidates: toMain,
      };
    }
    return {
      message:
        'Wrong subresource: a write to the main resource cannot change `status`, and the server ignores it without a word.',
      candidates: () => [{ label: 'Send it to `status`', change: { subresource: 'status' } }],
    };
  },
});
