import { filling } from '../../decode/fill.ts';
import { checkOneOf, leaveUnread, need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { decodedLength } from '../shared/data.ts';
import { STATUS_ONLY_METADATA } from '../shared/status.ts';

function checkTarget(spec: Field): void {
  const [bundle, insecure] = [spec.at('caBundle'), spec.at('insecureSkipTLSVerify')];
  if (spec.at('service').isSet) {
    need(spec.at('service', 'namespace'));
    need(spec.at('service', 'name'));
    if (bundle.isSet && insecure.isSet)
      insecure.invalid('may not be true if caBundle is present').rivals = [bundle.address, insecure.address];
    return;
  }
  if (bundle.isSet)
    bundle.invalid('local APIServices may not have a caBundle', `${decodedLength(bundle.text)} bytes`);
  if (insecure.isSet) insecure.invalid('local APIServices may not have insecureSkipTLSVerify');
}

export const model: KindModel = {
  defaults: { 'apiregistration.v1.ServiceReference': filling({ port: 443 }) },
  validate({ root }) {
    const [name, group, version] = [
      root.at('metadata', 'name'),
      root.at('spec', 'group'),
      root.at('spec', 'version'),
    ];
    const due = `${version.text}.${group.text}`;
    const prefix = root.at('metadata', 'generateName');
    for (const given of prefix.text ? [prefix, name] : [name])
      if (given.text !== due)
        given.invalid(`must be \`spec.version+"."+spec.group\`: ${JSON.stringify(due)}`);
    if (version.text === 'v1' && !group.isSet) leaveUnread(group);

    checkTarget(root.at('spec'));
  },
  validateStatus({ root }) {
    for (const condition of root.at('status', 'conditions').items())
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
