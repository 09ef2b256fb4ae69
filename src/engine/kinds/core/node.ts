import { fill, structsIn } from '../../decode/fill.ts';
import { duplicate, forbidden, requireUnchanged } from '../../validation/faults.ts';
import type { Validator } from '../../validation/write.ts';
import { listAt, valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';

const validateNode: Validator = ({ object: node, old, faults }) => {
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
  validate: validateNode,
  createsStatus: true,
};
