import { filling } from '../../decode/fill.ts';
import { forbidden, requireUnchanged } from '../../validation/faults.ts';
import { valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod-defaults.ts';
import { checkController, rollingStrategy, SELECTOR, TEMPLATE, warnOfTemplate } from '../shared/workloads.ts';

export const model: KindModel = {
  defaults: {
    ...POD_DEFAULTS,
    'apps.v1.DeploymentSpec': filling({
      replicas: 1,
      revisionHistoryLimit: 10,
      progressDeadlineSeconds: 600,
    }),
    'apps.v1.DeploymentStrategy': rollingStrategy({ maxUnavailable: '25%', maxSurge: '25%' }),
  },
  validate({ object: deployment, old, faults }) {
    checkController(deployment, 'deployment', faults);
    const [type, rolling] = [
      ['spec', 'strategy', 'type'],
      ['spec', 'strategy', 'rollingUpdate'],
    ];
    if (valueAt(deployment, type) === 'Recreate' && valueAt(deployment, rolling)) {
      faults.push(
        forbidden(rolling, "may not be specified when strategy `type` is 'Recreate'", [rolling, type]),
      );
    }
    requireUnchanged(deployment, old, SELECTOR, faults);
  },
  generationFollows: [['spec'], ['metadata', 'annotations']],
  statusIgnores: [['metadata', 'labels']],
  podTemplate: TEMPLATE,
  warn: warnOfTemplate,
};
