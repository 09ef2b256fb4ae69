import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../../pods/defaults.ts';
import { checkPodTemplate } from '../../pods/spec.ts';
import { templated, templateWarnings } from '../shared/workloads.ts';

export const model: KindModel = {
  ...templated(['template']),
  // It starts no pods, so a change restarts none.
  podTemplate: undefined,
  defaults: POD_DEFAULTS,
  validate: ({ root }) => checkPodTemplate(root.at('template')),
  warn: (write) => templateWarnings(write, ['template']),
};
