import { hasKeys, type Json, type JsonObject } from '../../value/json.ts';
import { listAt, objectAt, valueAt } from '../../value/path.ts';
import { structsIn } from '../defaults/fill.ts';
import {
  checkPortNumber,
  duplicate,
  forbidden,
  invalidValue,
  required,
  type Fault,
  type Validator,
} from './faults.ts';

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

export const validateService: Validator = (service, old, faults) => {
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

export const validateIngress: Validator = (ingress, _old, faults) => {
  const rules = listAt(ingress, ['spec', 'rules']);
  if (rules.length === 0 && !valueAt(ingress, ['spec', 'defaultBackend'])) {
    faults.push(invalidValue(['spec'], null, 'either `defaultBackend` or `rules` must be specified'));
  }
  const checkBackend = (path: (string | number)[]) => {
    const backend = objectAt(ingress, path);
    const port = objectAt(backend, ['service', 'port']);
    if (backend?.['service'] && backend['resource']) {
      faults.push({
        ...invalidValue(path, '', 'cannot set both resource and service backends'),
        rivals: [
          [...path, 'service'],
          [...path, 'resource'],
        ],
      });
    } else if (backend && !backend['service'] && !backend['resource']) {
      faults.push(invalidValue(path, '', 'resource or service backend is required'));
    } else if (port && !hasKeys(port)) {
      faults.push(required(path, 'port name or number is required'));
    } else if (port?.['name'] && port['number']) {
      faults.push({
        ...invalidValue(path, '', 'cannot set both port name & port number'),
        rivals: ['name', 'number'].map((field) => [...path, 'service', 'port', field]),
      });
    }
    if (backend?.['service'] && !backend['resource'] && !valueAt(backend, ['service', 'name']))
      faults.push(required([...path, 'service', 'name']));
  };
  checkBackend(['spec', 'defaultBackend']);
  rules.forEach((rule, index) => {
    listAt(rule, ['http', 'paths']).forEach((entry, position) => {
      const at = ['spec', 'rules', index, 'http', 'paths', position];
      if (valueAt(entry, ['pathType'])) checkBackend([...at, 'backend']);
      else faults.push(required([...at, 'pathType'], 'pathType must be specified'));
    });
  });
};
