import { fill, structIn } from '../../decode/fill.ts';
import { matchesLabels } from '../../validation/selectors.ts';
import { objectAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod/defaults.ts';
import { checkPodTemplate } from '../shared/pod/spec.ts';
import { checkCounts, checkRunsForever, refuseLabels, TEMPLATE, templated } from '../shared/workloads.ts';

export const model: KindModel = {
  ...templated(),
  defaults: {
    ...POD_DEFAULTS,
    'core.v1.ReplicationController'(controller, at) {
      const labels = objectAt(controller, [...TEMPLATE, 'metadata', 'labels']);
      if (!labels) return;
      fill(structIn(controller, 'spec'), { selector: labels }, at?.into('spec'));
      fill(structIn(controller, 'metadata'), { labels }, at?.into('metadata'));
    },
  },
  validate({ root }) {
    const [spec, template] = [root.at('spec'), root.at('spec', 'template')];
    if (!template.isSet) return;
    const labels = template.at('metadata', 'labels');
    if (!matchesLabels({ matchLabels: spec.at('selector').value ?? {} }, labels.value)) refuseLabels(labels);
    checkPodTemplate(template);
    checkRunsForever(template, 'ReplicationController');
  },
  validateStatus: ({ root }) =>
    checkCounts(root.at('status'), ['fullyLabeledReplicas', 'readyReplicas', 'availableReplicas']),
};
