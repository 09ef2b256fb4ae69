import { fillAt } from '../../decode/fill.ts';
import { matchesLabels } from '../../validation/selectors.ts';
import { objectAt, valueAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../../pods/defaults.ts';
import { checkPodTemplate } from '../../pods/spec.ts';
import {
  checkCounts,
  checkRunsForever,
  nameWarnings,
  refuseLabels,
  TEMPLATE,
  templated,
  templateWarnings,
} from '../shared/workloads.ts';

export const model: KindModel = {
  ...templated(),
  defaults: {
    ...POD_DEFAULTS,
    'core.v1.ReplicationController'(controller, at) {
      const labels = objectAt(controller, [...TEMPLATE, 'metadata', 'labels']);
      if (!labels) return;
      fillAt(controller, ['spec'], { selector: labels }, at);
      fillAt(controller, ['metadata'], { labels }, at);
    },
  },
  rechecksName: true,
  validate({ root }) {
    const [spec, template] = [root.at('spec'), root.at('spec', 'template')];
    if (!template.isSet) return;
    const labels = template.at('metadata', 'labels');
    if (!matchesLabels({ matchLabels: spec.at('selector').value ?? {} }, labels.value)) refuseLabels(labels);
    checkPodTemplate(template);
    checkRunsForever(template, 'ReplicationController');
  },
  warn(write) {
    const { root, old } = write;
    // On an update the server looks at the template that is being replaced.
    const looked = old ? withValueAt(write.object, TEMPLATE, valueAt(old, TEMPLATE)) : write.object;
    return [...nameWarnings(write), ...templateWarnings({ ...write, root: root.holding(looked) })];
  },
  validateStatus: ({ root }) =>
    checkCounts(root.at('status'), ['fullyLabeledReplicas', 'readyReplicas', 'availableReplicas']),
};
