import { filling } from '../../decode/fill.ts';
import { checkAtLeast, goStruct } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../../pods/defaults.ts';
import { checkShare } from '../shared/shares.ts';
import {
  checkCounts,
  checkReplicated,
  rollingStrategy,
  templated,
  withoutTerminating,
} from '../shared/workloads.ts';

function checkStrategy(strategy: Field): void {
  const [type, rolling] = [strategy.at('type'), strategy.at('rollingUpdate')];
  if (type.text === 'RollingUpdate') {
    const unavailable = rolling.at('maxUnavailable');
    const shares = [checkShare(unavailable), checkShare(rolling.at('maxSurge'), Infinity)];
    if (shares.every((share) => share === 0)) unavailable.invalid('may not be 0 when `maxSurge` is 0');
  } else if (type.text !== 'Recreate')
    type
      .calledAs(strategy)
      .unsupported(['Recreate', 'RollingUpdate'], goStruct(strategy, 'type', 'rollingUpdate'));
  else if (rolling.isSet)
    rolling.forbidden("may not be specified when strategy `type` is 'Recreate'", rolling, type);
}

export const model: KindModel = {
  ...templated(),
  defaults: {
    ...POD_DEFAULTS,
    'apps.v1.DeploymentSpec': filling({
      replicas: 1,
      revisionHistoryLimit: 10,
      progressDeadlineSeconds: 600,
    }),
    'apps.v1.DeploymentStrategy': rollingStrategy({ maxUnavailable: '25%', maxSurge: '25%' }),
  },
  validate({ root }) {
    const spec = root.at('spec');
    const deadline = spec.at('progressDeadlineSeconds');
    root
      .at('metadata', 'annotations', 'deprecated.deployment.rollback.to')
      .notChecked('The server reads this old annotation as a revision, which is not modelled.');
    checkReplicated(spec);
    checkStrategy(spec.at('strategy'));
    checkAtLeast(deadline, 0);
    checkAtLeast(
      deadline,
      (spec.at('minReadySeconds').number ?? 0) + 1,
      'must be greater than minReadySeconds',
    );
  },
  validateStatus: ({ root }) =>
    checkCounts(root.at('status'), ['updatedReplicas', 'readyReplicas', 'availableReplicas']),
  prepareStatus: withoutTerminating,
  generationFollows: [['spec'], ['metadata', 'annotations']],
  statusIgnores: [['metadata', 'labels']],
};
