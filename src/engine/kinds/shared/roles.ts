import { fill, structIn, structsIn, type Defaulter } from '../../decode/fill.ts';
import { invalidValue, required, requireUnchanged, unsupported } from '../../validation/faults.ts';
import type { Validator } from '../../validation/write.ts';
import { objectAt, valueAt } from '../../value/path.ts';

const RBAC = 'rbac.authorization.k8s.io';

export const defaultBinding: Defaulter = (object, at) => {
  fill(structIn(object, 'roleRef'), { apiGroup: RBAC }, at?.into('roleRef'));
  structsIn(object['subjects']).forEach((subject, index) => {
    if (subject['kind'] === 'User' || subject['kind'] === 'Group')
      fill(subject, { apiGroup: RBAC }, at?.into('subjects').into(index));
  });
};

export const validateRole: Validator = ({ object: role, faults }) => {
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

export const validateBinding: Validator = ({ object: binding, old, faults }) => {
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
