import { invalidValue, required } from '../../validation/faults.ts';
import type { Validator } from '../../validation/write.ts';
import { hasKeys } from '../../value/json.ts';
import { listAt, objectAt, valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';

const validateIngress: Validator = ({ object: ingress, faults }) => {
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

export const model: KindModel = {
  validate: validateIngress,
  generationFollows: [['spec']],
};
