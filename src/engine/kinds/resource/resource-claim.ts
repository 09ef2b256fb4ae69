import {
  checkFormat,
  checkOneOf,
  checkUnchanged,
  checkUnique,
  need,
  repeatsIn,
} from '../../validation/checks.ts';
import { checkConditions } from '../../validation/conditions.ts';
import type { Field, Validator } from '../../validation/field.ts';
import { dnsLabel } from '../../validation/formats.ts';
import { checkNodeSelector } from '../../validation/selectors.ts';
import { jsonEqual } from '../../value/json.ts';
import { listAt } from '../../value/path.ts';
import { STATUS_ONLY_METADATA, type KindModel } from '../model.ts';
import {
  checkDeviceClaim,
  checkRequestName,
  checkRequestNames,
  DEVICE_CLAIM_DEFAULTS,
  gatedClaimFields,
} from './rules/claims.ts';
import { checkDeviceConfiguration, checkPoolName } from './rules/devices.ts';
import { withoutGated } from '../shared/gates.ts';
import { checkDriverName } from '../../pods/volume-sources.ts';

const GATED_STATUS = [
  ...['bindingConditions', 'bindingFailureConditions', 'shareID', 'consumedCapacity'].map(
    (name) => `status.allocation.devices.results.*.${name}`,
  ),
  'status.allocation.allocationTimestamp',
  'status.devices.*.shareID',
];

const deviceOf = (field: Field) => ['driver', 'pool', 'device'].map((name) => field.at(name).text).join('/');

function checkDevice(field: Field): void {
  checkDriverName(field.at('driver'));
  checkPoolName(field.at('pool'));
  checkFormat(field.at('device'), dnsLabel);
}

function checkAllocated(allocation: Field, requests: Field): void {
  if (allocation.old) return checkUnchanged(allocation);
  for (const result of allocation.itemsAt('devices', 'results')) {
    checkRequestName(result.at('request'), requests);
    checkDevice(result);
  }
  for (const configuration of allocation.itemsAt('devices', 'config')) {
    if (need(configuration.at('source'))) checkOneOf(configuration.at('source'), ['FromClaim', 'FromClass']);
    checkRequestNames(configuration.at('requests'), requests);
    checkDeviceConfiguration(configuration);
  }
  checkNodeSelector(allocation.at('nodeSelector'));
}

const validateStatus: Validator = ({ root }) => {
  const [allocation, consumers, devices] = root.at('status').fields('allocation', 'reservedFor', 'devices');
  for (const consumer of consumers.items())
    for (const name of ['resource', 'name', 'uid']) need(consumer.at(name));
  checkUnique(consumers.inEach('uid'));
  if (allocation.isSet) checkAllocated(allocation, root.at('spec', 'devices', 'requests'));
  else if (consumers.isSet) consumers.forbidden('may not be specified when `allocated` is not set');
  const isNew = (consumer: Field) =>
    !listAt(consumers.old, []).some((earlier) => jsonEqual(earlier, consumer.value));
  if (allocation.isSet && root.at('metadata', 'deletionTimestamp').isSet && consumers.items().some(isNew))
    consumers.forbidden(
      'new entries may not be added while `deallocationRequested` or `deletionTimestamp` are set',
    );
  const allocated = new Set(allocation.itemsAt('devices', 'results').map(deviceOf));
  for (const device of devices.items()) {
    checkDevice(device);
    if (!allocated.has(deviceOf(device))) device.invalid('must be an allocated device in the claim');
    checkConditions(device.at('conditions'));
  }
  for (const device of repeatsIn(devices.items(), deviceOf)) device.calledAs(device, 'deviceID').duplicate();
};

export const model: KindModel = {
  defaults: DEVICE_CLAIM_DEFAULTS,
  validate({ root }) {
    checkUnchanged(root.at('spec'));
    checkDeviceClaim(root.at('spec', 'devices'));
  },
  validateStatus,
  prepare: (claim, old, at) => withoutGated(claim, old, gatedClaimFields('spec'), at),
  prepareStatus: (claim, old) => withoutGated(claim, old, GATED_STATUS),
  statusIgnores: STATUS_ONLY_METADATA,
  unowned: { status: [['spec']] },
  rechecksName: true,
};
