import { fillAt, filling } from '../../decode/fill.ts';
import { checkAtLeast, leaveUnread } from '../../validation/checks.ts';
import type { JsonObject } from '../../value/json.ts';
import { objectAt, valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { cpuTarget } from './rules/metrics.ts';
import { checkAutoscalerSpec } from './rules/spec.ts';
import { autoscalerToV1, autoscalerToV2, keepCarried, withCarried } from './rules/versions.ts';
import { withoutGated } from '../shared/gates.ts';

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
      fillAt(
        autoscaler,
        ['spec'],
        hasMetrics ? { minReplicas: 1 } : { minReplicas: 1, targetCPUUtilizationPercentage: USUAL_CPU },
        at,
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
      for (const [name, usual] of Object.entries(SCALING)) fillAt(behavior, [name], usual, at);
    },
  },
  convert,
  refusedEmpty: () => Object.keys(SCALING).map((way) => ['spec', 'behavior', way, 'policies']),
  validate({ root, object, type }) {
    const spec = root.at('spec');
    leaveUnread(spec.at('targetCPUUtilizationPercentage'));
    checkAutoscalerSpec(
      type.apiVersion === 'autoscaling/v1'
        ? spec.holding(objectAt(autoscalerToV2(object), ['spec']) ?? {})
        : spec,
    );
  },
  validateStatus({ root }) {
    for (const name of ['currentReplicas', 'desiredReplicas']) checkAtLeast(root.at('status', name), 0);
  },
  prepare: (autoscaler, old, at) =>
    withoutGated(keepCarried(autoscaler, old, 'status'), old, ['spec.behavior.*.tolerance'], at),
  prepareStatus: (autoscaler, old) => keepCarried(autoscaler, old, 'spec'),
};
