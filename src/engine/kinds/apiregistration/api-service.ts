import { filling } from '../../decode/fill.ts';
import { checkOneOf, leaveUnread } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { valueAt } from '../../value/path.ts';
import { STATUS_ONLY_METADATA, type KindModel } from '../model.ts';
import { decodedLength } from '../shared/data.ts';

function checkTarget(spec: Field): void {
  const [bundle, insecure] = [spec.at('caBundle'), spec.at('insecureSkipTLSVerify')];
  if (spec.at('service').isSet) {
    if (bundle.isSet && insecure.isSet)
      insecure.clashes('may not be true if caBundle is present', [bundle, insecure]);
    return;
  }
  if (bundle.isSet)
    bundle.invalid('local APIServices may not have a caBundle', `${decodedLength(bundle.text)} bytes`);
  if (insecure.isSet) insecure.invalid('local APIServices may not have insecureSkipTLSVerify');
}

export const model: KindModel = {
  defaults: { 'apiregistration.v1.ServiceReference': filling({ port: 443 }) },
  validate({ root }) {
    const [name, prefix] = root.at('metadata').fields('name', 'generateName');
    const [group, version] = root.at('spec').fields('group', 'version');
    const due = `${version.text}.${group.text}`;
    for (const given of prefix.text ? [prefix, name] : [name])
      if (given.text !== due)
        given.invalid(`must be \`spec.version+"."+spec.group\`: ${JSON.stringify(due)}`);
    if (version.text === 'v1' && !group.isSet) leaveUnread(group);

    checkTarget(root.at('spec'));
  },
  validateStatus({ root }) {
    for (const condition of root.itemsAt('status', 'conditions'))
      checkOneOf(condition.at('status'), ['True', 'False', 'Unknown']);
  },
  prepare(service, old) {
    if (old || valueAt(service, ['spec', 'service'])) return service;
    const lastTransitionTime = valueAt(service, ['metadata', 'creationTimestamp']) ?? null;
    const local = {
      type: 'Available',
      status: 'True',
      lastTransitionTime,
      reason: 'Local',
      message: 'Local APIServices are always available',
    };
    return { ...service, status: { conditions: [local] } };
  },
  statusIgnores: STATUS_ONLY_METADATA,
  updateNeedsVersion: true,
};
