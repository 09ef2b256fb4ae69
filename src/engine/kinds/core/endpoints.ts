import { filling } from '../../decode/fill.ts';
import { ipAddress, ipWarnings } from '../../validation/addresses.ts';
import { checkFormat, need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import type { KindModel } from '../model.ts';
import { checkRoutable } from '../shared/networking.ts';

const addressesIn = (subset: Field) =>
  [...subset.itemsAt('addresses'), ...subset.itemsAt('notReadyAddresses')].map((address) => address.at('ip'));

export const model: KindModel = {
  defaults: { 'core.v1.EndpointPort': filling({ protocol: 'TCP' }) },
  validate({ root }) {
    for (const subset of root.itemsAt('subsets')) {
      const [addresses, ports] = [addressesIn(subset), subset.itemsAt('ports')];
      if (addresses.length === 0) subset.required('must specify `addresses` or `notReadyAddresses`');
      for (const address of addresses) {
        if (!checkFormat(address, ipAddress)) address.invalid('must be a valid IP address');
        checkRoutable(address);
      }
      if (ports.length > 1) for (const port of ports) need(port.at('name'));
    }
  },
  warn: ({ root }) => root.itemsAt('subsets').flatMap(addressesIn).flatMap(ipWarnings),
  deprecation: 'v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice',
  createsOnUpdate: true,
  rechecksName: true,
};
