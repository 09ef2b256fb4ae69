import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod-defaults.ts';
import { TEMPLATE, warnOfTemplate } from '../shared/workloads.ts';

export const model: KindModel = {
  defaults: POD_DEFAULTS,
  generationFollows: [['spec']],
  podTemplate: TEMPLATE,
  warn: warnOfTemplate,
};
