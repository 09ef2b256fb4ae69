import { fill } from '../../decode/fill.ts';
import { cidr, cidrWarnings, parseCidr } from '../../validation/addresses.ts';
import {
  checkFormat,
  checkOneOf,
  checkUnique,
  forbidChange,
  keepable,
  need,
  remarkIfSet,
  repeatsIn,
} from '../../validation/checks.ts';
import type { Field, Validator } from '../../validation/field.ts';
import { labelValue, qualifiedName } from '../../validation/formats.ts';
import { canonicalJson } from '../../value/json.ts';
import { listAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { withoutGated } from '../shared/gates.ts';
import { checkAmount } from '../../pods/resources.ts';

const ONCE = (name: string) => `node updates may not change ${name} except from "" to valid`;

function checkTaints(root: Field): void {
  // The server names the taints under `metadata`.
  const taints = root
    .itemsAt('spec', 'taints')
    .map((taint, index) => taint.calledAs(root, 'metadata', 'taints', index));
  for (const taint of taints) {
    checkFormat(taint.at('key'), qualifiedName);
    const problems = labelValue(taint.at('value').text);
    if (problems.length > 0) taint.at('value').invalid(problems.join(';'));
    if (need(taint.at('effect')))
      checkOneOf(taint.at('effect'), ['NoSchedule', 'PreferNoSchedule', 'NoExecute']);
  }
  for (const taint of repeatsIn(taints, (each) => `${each.at('key').text} ${each.at('effect').text}`))
    taint.duplicate().detail = 'taints must be unique by key and effect pair';
}

function checkPodRanges(ranges: Field): void {
  const all = ranges.items();
  keepable(ranges, () => all.forEach((range) => checkFormat(range, cidr)));
  if (all.length < 2) return;
  const families = new Set(all.map(({ text }) => parseCidr(text)?.family));
  const malformed = all.find(({ text }) => !parseCidr(text));
  if (malformed)
    ranges.raise(
      'Internal error',
      undefined,
      `invalid PodCIDRs. failed to check with dual stack with error:invalid CIDR[${all.indexOf(malformed)}]: <nil> (invalid CIDR address: ${malformed.text})`,
    );
  if (malformed || families.size < 2 || all.length > 2)
    ranges.invalid('may specify no more than one CIDR for each IP family');
}

function checkConfigSource(source: Field): void {
  if (source.isSet && !source.at('configMap').isSet)
    source.invalid('exactly one reference subfield must be non-nil');
}

function checkUpdate(root: Field): void {
  const [ranges, provider, external] = root.at('spec').fields('podCIDRs', 'providerID', 'externalID');
  checkUnique(root.itemsAt('status', 'addresses'), ({ value }) => canonicalJson(value ?? null));
  if (ranges.old) forbidChange(ranges, ONCE('podCIDR'));
  if (provider.old) forbidChange(provider, ONCE('providerID'));
  forbidChange(external, 'may not be updated');
  for (const name of ['assigned', 'active', 'lastKnownGood'])
    checkConfigSource(root.at('status', 'config', name));
}

const validate: Validator = ({ root, old }) => {
  checkTaints(root);
  for (const amounts of [root.at('status', 'capacity'), root.at('status', 'allocatable')])
    for (const name of amounts.keys()) checkAmount(amounts.at(name), name);
  checkPodRanges(root.at('spec', 'podCIDRs'));
  if (old) checkUpdate(root);
};

export const model: KindModel = {
  defaults: {
    'core.v1.NodeSpec'(spec) {
      const [first] = listAt(spec, ['podCIDRs']);
      if (spec['podCIDR'] && first !== spec['podCIDR']) spec['podCIDRs'] = [spec['podCIDR']];
      else if (first) spec['podCIDR'] = first;
    },
    'core.v1.NodeStatus'(status, at) {
      if (status['capacity']) fill(status, { allocatable: status['capacity'] }, at);
    },
  },
  validate,
  validateStatus: validate,
  warn: ({ root }) => [
    ...remarkIfSet(root.at('spec', 'configSource'), 'the feature is removed'),
    ...remarkIfSet(root.at('spec', 'externalID'), 'this field is deprecated, and is unused by Kubernetes'),
    ...root.itemsAt('spec', 'podCIDRs').flatMap(cidrWarnings),
  ],
  prepare: (node, old, at) => withoutGated(node, old, ['spec.configSource', 'status.config'], at),
  prepareStatus: (node, old) => withoutGated(node, old, ['status.config']),
  createsStatus: true,
  rechecksName: true,
};
