import { fill, fillAt, structsIn } from '../../decode/fill.ts';
import { checkOneOf } from '../../validation/checks.ts';
import type { Validator } from '../../validation/field.ts';
import { valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { checkEntryPoints, entryPointWarnings } from '../shared/networking.ts';
import { checkAllocation } from './rules/service-addresses.ts';
import { prepareService } from './rules/service-allocation.ts';
import { serviceWarnings, validateService } from './rules/service-spec.ts';
import { hasNodePorts, isBalanced, isExternal, specOf } from './rules/service-types.ts';

const validateStatus: Validator = ({ root, object }) => {
  const points = root.at('status', 'loadBalancer', 'ingress');
  if (points.isSet && !isBalanced(specOf(object)))
    return void points.forbidden("may only be used when `spec.type` is 'LoadBalancer'");
  checkEntryPoints(points);
  for (const point of points.items()) {
    const mode = point.at('ipMode');
    if (mode.isSet && !point.at('ip').isSet) mode.forbidden('may not be specified when `ip` is not set');
    else checkOneOf(mode, ['Proxy', 'VIP']);
  }
};

export const model: KindModel = {
  defaults: {
    'core.v1.ServicePort'(port, at) {
      if (port['targetPort']) return;
      port['targetPort'] = port['port'] ?? 0;
      at?.into('targetPort').report('default');
    },
    'core.v1.ServiceSpec'(spec, at) {
      fill(spec, { sessionAffinity: 'None', type: 'ClusterIP' }, at);
      if (spec['sessionAffinity'] === 'None') delete spec['sessionAffinityConfig'];
      if (spec['sessionAffinity'] === 'ClientIP')
        fillAt(spec, ['sessionAffinityConfig', 'clientIP'], { timeoutSeconds: 10_800 }, at);
      if (isExternal(spec)) fill(spec, { externalTrafficPolicy: 'Cluster' }, at);
      if (spec['type'] === 'ClusterIP' || hasNodePorts(spec))
        fill(spec, { internalTrafficPolicy: 'Cluster' }, at);
      if (isBalanced(spec)) fill(spec, { allocateLoadBalancerNodePorts: true }, at);
    },
    'core.v1.Service'(service, at) {
      if (!isBalanced(specOf(service))) return;
      structsIn(valueAt(service, ['status', 'loadBalancer', 'ingress'])).forEach((ingress, index) => {
        if (ingress['ip'])
          fill(ingress, { ipMode: 'VIP' }, at?.into('status', 'loadBalancer', 'ingress', index));
      });
    },
  },
  validateFirst: checkAllocation,
  validate: validateService,
  validateStatus,
  warn: serviceWarnings,
  warnStatus: entryPointWarnings,
  createsOnUpdate: true,
  prepare: prepareService,
};
