import type { StepInputs } from '../../inputs/timeline.ts';

export const ACTION_NAMES: Record<StepInputs['action'], string> = {
  apply: 'Server-side apply',
  'kubectl-apply': 'kubectl apply',
  'strategic-merge-patch': 'Strategic merge',
  'merge-patch': 'Merge patch',
  'json-patch': 'JSON Patch',
  create: 'Create',
  update: 'Update',
  delete: 'Delete',
};

export const isServerSide = ({ action, serverSide }: StepInputs): boolean =>
  action === 'apply' || (action === 'kubectl-apply' && serverSide === true);

/** The field manager that a step writes under. */
export const managerOf = (step: StepInputs): string =>
  step.manager ||
  (step.action !== 'kubectl-apply' ? '' : step.serverSide ? 'kubectl' : 'kubectl-client-side-apply');
