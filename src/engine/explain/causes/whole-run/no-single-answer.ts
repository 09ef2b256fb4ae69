import { nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const noSingleAnswer = cause({
  code: 'no-single-answer',
  observe(analysis) {
    const isOpen = analysis.run.decisions.some(({ rule }) => rule === 'undetermined');
    const field = isOpen
      ? [...analysis.decided.keys()].find((decided) => analysis.decisionAt(decided, 'undetermined'))
      : undefined;
    if (!field) return undefined;
    return {
      kind: 'uncertain',
      severity: 'warning',
      fields: [field],
      title: `Kubernetes has no single answer for ${nameOf(field)}`,
      message:
        'Real servers give different results for this request, depending on the order in which they happen to visit its parts. One of them is shown.',
    };
  },
});
