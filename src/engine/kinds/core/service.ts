import { fill, structIn, structsIn } from '../../decode/fill.ts';
import {
  checkPortNumber,
  duplicate,
  forbidden,
  invalidValue,
  required,
  type Fault,
} from '../../validation/faults.ts';
import type { Validator } from '../../validation/write.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { listAt, objectAt, valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { prepareService } from '../shared/service-allocation.ts';

function checkPorts(spec: JsonObject, faults: Fault[]): void {
  const ports = structsIn(spec['ports']);
  if (ports.length === 0 && spec['clusterIP'] !== 'None' && spec['type'] !== 'ExternalName')
    faults.push(required(['spec', 'ports']));
  const [names, numbers] = [new Set<Json>(), new Set<string>()];
  ports.forEach(({ name, port = 0, protocol, nodePort, targetPort }, index) => {
    const at = ['spec', 'ports', index];
    if (!name && ports.length > 1) faults.push(required([...at, 'name']));
    if (name && names.size === names.add(name).size) faults.push(duplicate([...at, 'name'], name));
    for (const [field, number] of Object.entries({ port, targetPort })) {
      checkPortNumber(number, [...at, field], faults);
    }
    if (nodePort && spec['type'] === 'ClusterIP')
      faults.push(
        forbidden([...at, 'nodePort'], "may not be used when `type` is 'ClusterIP'", [
          [...at, 'nodePort'],
          ['spec', 'type'],
        ]),
      );
    if (numbers.size === numbers.add(JSON.stringify([port, protocol])).size)
      faults.push(duplicate(at, { port, protocol: protocol ?? '' }));
  });
}

const validateService: Validator = ({ object: service, old, faults }) => {
  const spec = objectAt(service, ['spec']) ?? {};
  const [address, oldAddress] = [listAt(spec, ['clusterIPs']), listAt(old, ['spec', 'clusterIPs'])];
  const isExternalName = spec['type'] === 'ExternalName';
  if (oldAddress.length > 0 && !isExternalName && address[0] !== oldAddress[0]) {
    const advice =
      "A Service's cluster IP cannot change. Leave `spec.clusterIP` out, or delete the Service and make it again.";
    faults.push({
      ...invalidValue(['spec', 'clusterIPs', 0], address, 'may not change once set'),
      advice,
      address: ['spec', 'clusterIP'],
    });
  }
  checkPorts(spec, faults);
  if (spec['clusterIP'] === 'None' && (spec['type'] === 'NodePort' || spec['type'] === 'LoadBalancer')) {
    faults.push(
      invalidValue(
        ['spec', 'clusterIPs', 0],
        'None',
        `may not be set to 'None' for ${spec['type']} services`,
      ),
    );
  }
  if (isExternalName && !spec['externalName']) faults.push(required(['spec', 'externalName']));
  const isExternal =
    spec['type'] === 'NodePort' ||
    spec['type'] === 'LoadBalancer' ||
    (spec['type'] === 'ClusterIP' && spec['externalIPs']);
  if (spec['externalTrafficPolicy'] && !isExternal) {
    faults.push(
      invalidValue(
        ['spec', 'externalTrafficPolicy'],
        spec['externalTrafficPolicy'],
        'may only be set for externally-accessible services',
      ),
    );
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
      const { type, sessionAffinity } = spec;
      if (sessionAffinity === 'None') delete spec['sessionAffinityConfig'];
      if (sessionAffinity === 'ClientIP') {
        fill(
          structIn(structIn(spec, 'sessionAffinityConfig'), 'clientIP'),
          { timeoutSeconds: 10_800 },
          at?.into('sessionAffinityConfig').into('clientIP'),
        );
      }
      const isExternal =
        type === 'NodePort' ||
        type === 'LoadBalancer' ||
        (type === 'ClusterIP' && listAt(spec, ['externalIPs']).length > 0);
      if (isExternal) fill(spec, { externalTrafficPolicy: 'Cluster' }, at);
      if (type !== 'ExternalName') fill(spec, { internalTrafficPolicy: 'Cluster' }, at);
      if (type === 'LoadBalancer') fill(spec, { allocateLoadBalancerNodePorts: true }, at);
    },
    'core.v1.Service'(service, at) {
      if (valueAt(service, ['spec', 'type']) !== 'LoadBalancer') return;
      structsIn(valueAt(service, ['status', 'loadBalancer', 'ingress'])).forEach((ingress, index) => {
        if (ingress['ip'])
          fill(
            ingress,
            { ipMode: 'VIP' },
            at?.into('status').into('loadBalancer').into('ingress').into(index),
          );
      });
    },
  },
  validate: validateService,
  createsOnUpdate: true,
  prepare: prepareService,
};
