import { cause } from '../cause.ts';

export const featureGateOff = cause({
  code: 'feature-gate-off',
  symptoms: ['not-applied'],
  explain: (analysis, { field }) =>
    analysis.decisionOver(field, 'drop-gated') && {
      message:
        'This needs a feature gate that is off by default, so the server drops it and still answers with success. Where the gate is on, it is kept.',
    },
});
