import { filling } from '../../decode/fill.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../../pods/defaults.ts';
import { checkCounts, checkReplicated, templated, withoutTerminating } from '../shared/workloads.ts';

export const model: KindModel = {
  ...templated(),
  defaults: { ...POD_DEFAULTS, 'apps.v1.ReplicaSetSpec': filling({ replicas: 1 }) },
  validate: ({ root }) => checkReplicated(root.at('spec')),
  validateStatus: ({ root }) =>
    checkCounts(root.at('status'), ['fullyLabeledReplicas', 'readyReplicas', 'availableReplicas']),
  prepareStatus: withoutTerminating,
};
