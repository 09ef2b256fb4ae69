import { filling } from '../../decode/fill.ts';
import { requireUnchanged } from '../../validation/faults.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod-defaults.ts';
import { checkController, SELECTOR, TEMPLATE, warnOfTemplate } from '../shared/workloads.ts';

export const model: KindModel = {
  defaults: { ...POD_DEFAULTS, 'apps.v1.ReplicaSetSpec': filling({ replicas: 1 }) },
  validate({ object: set, old, faults }) {
    checkController(set, 'deployment', faults);
    requireUnchanged(set, old, SELECTOR, faults);
  },
  generationFollows: [['spec']],
  podTemplate: TEMPLATE,
  warn: warnOfTemplate,
};
