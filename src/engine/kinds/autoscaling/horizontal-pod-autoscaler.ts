import { fill, filling, structIn } from '../../decode/fill.ts';
import { checkAtLeast, leaveUnread } from '../../validation/checks.ts';
import type { JsonObject } from '../../value/json.ts';
import { valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { cpuTarget } from '../shared/autoscaler-metrics.ts';
import { checkAutoscalerSpec } from '../shared/autoscaler-rules.ts';
import { autoscalerToV1, autoscalerToV2, keepCarried, withCarried } from '../shared/autoscaler-versions.ts';
import { withoutGated } from '../shared/gates.ts';
import { specOf } from '../shared/service-types.ts';

const USUAL_CPU = 80;
const DOUBLING = { type: 'Percent', value: 100, periodSeconds: 15 };
const SCALING = {
  scaleUp: {
    stabilizationWindowSeconds: 0,
    selectPolicy: 'Max',
    policies: [{ type: 'Pods', value: 4, periodSeconds: 15 }, DOUBLING],
  },
  scaleDown: { selectPolicy: 'Max', policies: [DOUBLING] },
};

const convert = (object: JsonObject, apiVersion: string): JsonObject =>
  apiVersion === 'autoscaling/v1' ? autoscalerToV1(object) : autoscalerToV2(object);

export const model: KindModel = {
  defaults: {
    'autoscaling.v1.HorizontalPodAutoscaler'(autoscaler, at) {
      const hasMetrics = valueAt(autoscalerToV2(autoscaler), ['spec', 'metrics']) !== undefined;
      fill(
        structIn(autoscaler, 'spec'),
        hasMetrics ? { minReplicas: 1 } : { minReplicas: 1, targetCPUUtilizationPercentage: USUAL_CPU },
        at?.into('spec'),
      );
      // Storage holds v2, so the annotations come back as that has them.
      Object.assign(autoscaler, autoscalerToV1(autoscalerToV2(autoscaler)), {
        apiVersion: autoscaler['apiVersion'],
      });
    },
    'autoscaling.v2.HorizontalPodAutoscaler': (autoscaler) =>
      void Object.assign(autoscaler, withCarried(autoscaler)),
    'autoscaling.v2.HorizontalPodAutoscalerSpec': filling({
      minReplicas: 1,
      metrics: [cpuTarget(USUAL_CPU)],
    }),
    'autoscaling.v2.HorizontalPodAutoscalerBehavior'(behavior, at) {
      for (const [name, usual] of Object.entries(SCALING))
        fill(structIn(behavior, name), usual, at?.into(name));
    },
  },
  convert,
  refusedEmpty: () => Object.keys(SCALING).map((way) => ['spec', 'behavior', way, 'policies']),
  validate({ root, object, type }) {
    const spec = root.at('spec');
    leaveUnread(spec.at('targetCPUUtilizationPercentage'));
    checkAutoscalerSpec(
      type.apiVersion === 'autoscaling/v1' ? spec.holding(specOf(autoscalerToV2(object))) : spec,
    );
  },
  validateStatus({ root }) {
    for (const name of ['currentReplicas', 'desiredReplicas']) checkAtLeast(root.at('status', name), 0);
  },
  prepare: (autoscaler, old) =>
    withoutGated(keepCarried(autoscaler, old, 'status'), old, 'spec.behavior.*.tolerance'),
  prepareStatus: (autoscaler, old) => keepCarried(autoscaler, old, 'spec'),
};
