import { fill, filling, structIn } from '../../decode/fill.ts';
import { requireUnchanged } from '../../validation/faults.ts';
import { jsonEqual, type JsonObject } from '../../value/json.ts';
import { objectAt, stringAt, valueAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod-defaults.ts';
import { checkController, rollingStrategy, SELECTOR, TEMPLATE, warnOfTemplate } from '../shared/workloads.ts';

const TEMPLATE_GENERATION = 'deprecated.daemonset.template.generation';

function prepareDaemonSet(set: JsonObject, old: JsonObject | undefined): JsonObject {
  const path = ['metadata', 'annotations', TEMPLATE_GENERATION];
  const templateChanged = !jsonEqual(valueAt(set, ['spec', 'template']), valueAt(old, ['spec', 'template']));
  const generation = old
    ? (Number(stringAt(old, path)) || 0) + Number(templateChanged)
    : Math.max(1, Number(stringAt(set, path)) || 0);
  return withValueAt(set, path, String(generation));
}

export const model: KindModel = {
  defaults: {
    ...POD_DEFAULTS,
    'apps.v1.DaemonSetSpec': filling({ revisionHistoryLimit: 10 }),
    'apps.v1.DaemonSetUpdateStrategy'(strategy, at) {
      rollingStrategy({ maxUnavailable: 1, maxSurge: 0 })(strategy, at);
      // The server's internal type has no way to leave these unset, even under `OnDelete`.
      const rolling = objectAt(strategy, ['rollingUpdate']);
      if (rolling) fill(rolling, { maxUnavailable: 0, maxSurge: 0 }, at?.into('rollingUpdate'));
    },
    'apps.v1.DaemonSet'(set, at) {
      fill(
        structIn(structIn(set, 'metadata'), 'annotations'),
        { [TEMPLATE_GENERATION]: '0' },
        at?.into('metadata').into('annotations'),
      );
    },
  },
  validate({ object: set, old, faults }) {
    checkController(set, 'daemonset', faults);
    requireUnchanged(set, old, SELECTOR, faults);
  },
  generationFollows: [['spec']],
  prepare: prepareDaemonSet,
  podTemplate: TEMPLATE,
  warn: warnOfTemplate,
};
