import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod/defaults.ts';
import { checkPodTemplate } from '../shared/pod/spec.ts';
import { templated, templateWarnings } from '../shared/workloads.ts';

export const model: KindModel = {
  ...templated(['template']),
  // It starts no pods, so a change restarts none.
  podTemplate: undefined,
  defaults: POD_DEFAULTS,
  validate: ({ root }) => checkPodTemplate(root.at('template')),
  warn: (write) => templateWarnings(write, ['template']),
};
