import { isAddedByAdmission } from '../../admission/added.ts';
import type { Analysis, CaseField } from '../analysis.ts';
import { isAddedOnAdmission, isWrittenByControllers, namesTo } from './filled-in.ts';
import { areOwnersAssumed, ownersAt } from './owners.ts';

const CONTROLLERS = new Set(['kube-controller-manager', 'clusterrole-aggregation-controller']);

/** Whether a field that only Live has is the work of the cluster, and so nobody's leftover. */
export function isClustersOwn(analysis: Analysis, field: CaseField): boolean {
  if (isWrittenByControllers(field) || namesTo(field) === 'spec replicas') return true;
  // In an atomic list, admission's items count as the list's owner's.
  const path = field.pathIn('before');
  if (path && isAddedByAdmission(analysis.run.before, path)) return true;
  const owners = areOwnersAssumed(analysis) ? [] : ownersAt(analysis, field, 'before');
  // What admission adds has no owner.
  return owners.length > 0
    ? owners.every(({ manager }) => CONTROLLERS.has(manager))
    : isAddedOnAdmission(analysis, field);
}
