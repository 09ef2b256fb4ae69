import { fill, fillingZeros, type Defaults } from '../../../decode/fill.ts';
import { checkFormat, checkOneOf, checkUnchanged, need } from '../../../validation/checks.ts';
import type { Field, Validator } from '../../../validation/field.ts';
import { dnsSubdomain, pathSegment } from '../../../validation/formats.ts';
import type { KindModel } from '../../model.ts';

const RBAC = 'rbac.authorization.k8s.io';

const BINDING_DEFAULTS: Defaults = {
  'rbac.v1.RoleRef': fillingZeros({ apiGroup: RBAC }),
  'rbac.v1.Subject'(subject, at) {
    if (subject['kind'] === 'User' || subject['kind'] === 'Group') fill(subject, { apiGroup: RBAC }, at);
  },
};

export const validateRules: Validator = ({ root, type }) => {
  for (const rule of root.itemsAt('rules')) {
    const urls = rule.at('nonResourceURLs');
    if (!urls.isSet) {
      need(rule.at('apiGroups'), 'resource rules must supply at least one api group');
      need(rule.at('resources'), 'resource rules must supply at least one resource');
      continue;
    }
    if (type.namespaced) urls.invalid('namespaced rules cannot apply to non-resource URLs');
    if (['apiGroups', 'resources', 'resourceNames'].some((name) => rule.at(name).isSet))
      urls.invalid('rules cannot apply to both regular resources and non-resource URLs');
  }
};

function checkSubject(subject: Field, isNamespaced: boolean): void {
  const [kind, name, group] = subject.fields('kind', 'name', 'apiGroup');
  need(name);
  if (kind.text === 'ServiceAccount') {
    if (name.text) checkFormat(name, dnsSubdomain);
    checkOneOf(group, ['']);
    if (!isNamespaced) need(subject.at('namespace'));
  } else if (kind.text === 'User' || kind.text === 'Group') checkOneOf(group, [RBAC]);
  else kind.unsupported(['ServiceAccount', 'User', 'Group']);
}

const validateBinding: Validator = ({ root, type }) => {
  const role = root.at('roleRef');
  checkOneOf(role.at('kind'), type.namespaced ? ['Role', 'ClusterRole'] : ['ClusterRole']);
  if (need(role.at('name'))) checkFormat(role.at('name'), pathSegment);
  for (const subject of root.itemsAt('subjects')) checkSubject(subject, type.namespaced);
  const [group, kind, name] = role.fields('apiGroup', 'kind', 'name');
  const shown = { APIGroup: group.text, Kind: kind.text, Name: name.text };
  checkUnchanged(role, () => role.invalid('cannot change roleRef', shown));
};

export const BINDING: KindModel = {
  defaults: BINDING_DEFAULTS,
  validate: validateBinding,
  createsOnUpdate: true,
};
