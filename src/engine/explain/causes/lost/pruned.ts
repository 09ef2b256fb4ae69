import { restorations } from '../../fixes/restorations.ts';
import { cause } from '../cause.ts';

export const pruned = cause({
  code: 'pruned',
  symptoms: ['lost'],
  explain: (analysis, { field }) =>
    analysis.decisionOver(field, 'prune') && {
      message:
        'Your field manager owned this, or what holds it, and no longer names it, so apply prunes it. Two files that are applied under one manager’s name remove each other’s fields.',
      candidates: restorations(analysis),
    },
});
