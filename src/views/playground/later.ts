import { deferred } from '../../ui/deferred.ts';

/** What explains the first patch, and so can follow it. */
export const useLater = deferred(() => import('./Insights.tsx'));
