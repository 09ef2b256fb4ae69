import { fill, filling, type Defaulter, type Defaults } from '../../../decode/fill.ts';
import { checkAtLeast, checkFormat, checkUnique } from '../../../validation/checks.ts';
import type { Field } from '../../../validation/field.ts';
import { dnsLabel, labelValue } from '../../../validation/formats.ts';
import { checkAttributeName, checkDeviceConfiguration, checkDeviceSelectors } from './devices.ts';

const exactCount: Defaulter = (request, at) => {
  fill(request, { allocationMode: 'ExactCount' }, at);
  if (request['allocationMode'] === 'ExactCount') fill(request, { count: 1 }, at);
};

export const DEVICE_CLAIM_DEFAULTS: Defaults = {
  'resource.v1.ExactDeviceRequest': exactCount,
  'resource.v1.DeviceSubRequest': exactCount,
  'resource.v1.DeviceToleration': filling({ operator: 'Equal' }),
};

/** The fields of a claim's spec at `path` whose features are off by default. */
export const gatedClaimFields = (path: string): string[] =>
  ['exactly', 'firstAvailable.*'].map((request) => `${path}.devices.requests.*.${request}.capacity`);

function checkDeviceTolerations(tolerations: Field): void {
  for (const toleration of tolerations.items()) {
    const [operator, value] = [toleration.at('operator'), toleration.at('value')];
    if (operator.text === 'Equal') checkFormat(value, labelValue);
    if (operator.text === 'Exists' && value.isSet) value.invalid('must be empty for operator `Exists`');
  }
}

function checkWanted(request: Field): void {
  const [mode, count] = [request.at('allocationMode'), request.at('count')];
  checkDeviceSelectors(request.at('selectors'));
  checkDeviceTolerations(request.at('tolerations'));
  if (mode.text === 'All' && count.isSet) count.invalid("must not be specified when allocationMode is 'All'");
  if (mode.text === 'ExactCount') checkAtLeast(count, 1, 'must be greater than zero');
  const admin = request.at('adminAccess');
  if (admin.value === true && !request.review.old)
    admin.leaveUnchecked('Whether the namespace has the label that allows admin access.');
}

function checkRequest(request: Field): void {
  const [exactly, alternatives] = [request.at('exactly'), request.at('firstAvailable')];
  checkUnique(alternatives.inEach('name'));
  if (exactly.isSet && alternatives.isSet)
    request.clashes(
      'exactly one of `exactly` or `firstAvailable` is required, but multiple fields are set',
      [exactly, alternatives],
      null,
    );
  else if (!exactly.isSet && !alternatives.isSet)
    request.required('exactly one of `exactly` or `firstAvailable` is required');
  if (exactly.isSet) checkWanted(exactly);
  for (const alternative of alternatives.items()) checkWanted(alternative);
}

export function checkRequestName(reference: Field, requests: Field): void {
  const detail =
    "must be the name of a request in the claim or the name of a request and a subrequest separated by '/'";
  const parts = reference.text.split('/');
  if (parts.length > 2) return void reference.invalid(detail);
  for (const part of parts) checkFormat(reference, dnsLabel, part);
  const named = (list: Field | undefined, name: string | undefined) =>
    list?.items().findLast((item) => item.at('name').text === name);
  const request = named(requests, parts[0]);
  if (!(parts.length > 1 ? named(request?.at('firstAvailable'), parts[1]) : request))
    reference.invalid(detail);
}

export function checkRequestNames(references: Field, requests: Field): void {
  for (const reference of references.items()) checkRequestName(reference, requests);
  checkUnique(references.items());
}

export function checkDeviceClaim(devices: Field): void {
  const requests = devices.at('requests');
  checkUnique(requests.inEach('name'));
  for (const request of requests.items()) checkRequest(request);
  for (const constraint of devices.itemsAt('constraints')) {
    const [match, distinct] = [constraint.at('matchAttribute'), constraint.at('distinctAttribute')];
    const attribute = !match.isSet && distinct.isSet ? distinct : match;
    checkRequestNames(constraint.at('requests'), requests);
    if (attribute.isSet) checkAttributeName(attribute);
    else attribute.required();
    if (attribute.text && !attribute.text.includes('/')) attribute.invalid('must include a domain');
  }
  for (const configuration of devices.itemsAt('config')) {
    checkRequestNames(configuration.at('requests'), requests);
    checkDeviceConfiguration(configuration);
  }
}
