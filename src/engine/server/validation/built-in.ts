import { listAt, objectAt, valueAt } from '../../value/path.ts';
import { structsIn } from '../defaults/fill.ts';
import {
  duplicate,
  forbidden,
  invalidValue,
  required,
  requireUnchanged,
  unsupported,
  type Validator,
} from './faults.ts';
import { validatePod } from './pods.ts';
import { validateIngress, validateService } from './services.ts';
import { WORKLOAD_VALIDATORS } from './workloads.ts';

const frozenWhenImmutable =
  (...fields: string[]): Validator =>
  (object, old, faults) => {
    for (const field of old?.['immutable'] === true ? ['immutable', ...fields] : []) {
      requireUnchanged(
        object,
        old,
        [field],
        faults,
        forbidden([field], 'field is immutable when `immutable` is set'),
      );
    }
  };

const validateRole: Validator = (role, _old, faults) => {
  structsIn(role['rules']).forEach((rule, index) => {
    if (!rule['verbs'])
      faults.push(required(['rules', index, 'verbs'], 'verbs must contain at least one value'));
    if (rule['nonResourceURLs']) return;
    if (!rule['apiGroups'])
      faults.push(
        required(['rules', index, 'apiGroups'], 'resource rules must supply at least one api group'),
      );
    if (!rule['resources'])
      faults.push(
        required(['rules', index, 'resources'], 'resource rules must supply at least one resource'),
      );
  });
};

const validateBinding: Validator = (binding, old, faults) => {
  if (!valueAt(binding, ['roleRef', 'name'])) faults.push(required(['roleRef', 'name']));
  structsIn(binding['subjects']).forEach((subject, index) => {
    if (!subject['name']) faults.push(required(['subjects', index, 'name']));
    const group = subject['kind'] === 'ServiceAccount' ? '' : 'rbac.authorization.k8s.io';
    const written = subject['apiGroup'] ?? '';
    if (subject['kind'] && written !== group)
      faults.push(unsupported(['subjects', index, 'apiGroup'], written, [group]));
  });
  const { apiGroup = '', kind = '', name = '' } = objectAt(binding, ['roleRef']) ?? {};
  requireUnchanged(
    binding,
    old,
    ['roleRef'],
    faults,
    invalidValue(['roleRef'], { APIGroup: apiGroup, Kind: kind, Name: name }, 'cannot change roleRef'),
  );
};

const validateNode: Validator = (node, old, faults) => {
  const seen = new Set<string>();
  structsIn(valueAt(node, ['spec', 'taints'])).forEach((taint, index) => {
    if (seen.size < seen.add(JSON.stringify([taint['key'], taint['effect']])).size) return;
    // The server names the taints under `metadata`.
    faults.push({
      ...duplicate(['metadata', 'taints', index], taint),
      detail: 'taints must be unique by key and effect pair',
      address: ['spec', 'taints', index],
    });
  });
  if (listAt(old, ['spec', 'podCIDRs']).length > 0) {
    requireUnchanged(
      node,
      old,
      ['spec', 'podCIDRs'],
      faults,
      forbidden(['spec', 'podCIDRs'], 'node updates may not change podCIDR except from "" to valid'),
    );
  }
  if (valueAt(old, ['spec', 'providerID'])) {
    requireUnchanged(
      node,
      old,
      ['spec', 'providerID'],
      faults,
      forbidden(['spec', 'providerID'], 'node updates may not change providerID except from "" to valid'),
    );
  }
};

/** The kinds whose defaults and validation are modelled. Any other is only decoded and owned. */
export const VALIDATORS: Record<string, Validator | undefined> = {
  ...WORKLOAD_VALIDATORS,
  Pod: validatePod,
  Service: validateService,
  Ingress: validateIngress,
  Node: validateNode,
  ConfigMap: frozenWhenImmutable('data', 'binaryData'),
  Secret(secret, old, faults) {
    requireUnchanged(secret, old, ['type'], faults);
    frozenWhenImmutable('data')(secret, old, faults);
  },
  // It has no rule of its own beyond those of its metadata.
  ServiceAccount() {},
  Role: validateRole,
  ClusterRole: validateRole,
  RoleBinding: validateBinding,
  ClusterRoleBinding: validateBinding,
};
