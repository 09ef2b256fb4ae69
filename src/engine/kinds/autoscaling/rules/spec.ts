import { amountOf } from '../../../decode/quantity.ts';
import {
  checkAtLeast,
  checkBetween,
  checkFormat,
  checkOneOf,
  leaveUnread,
  need,
  needFormat,
} from '../../../validation/checks.ts';
import type { Field } from '../../../validation/field.ts';
import { dnsLabel, pathSegment } from '../../../validation/formats.ts';
import { containerResourceName } from '../../../pods/resources.ts';

const SOURCES = new Map([
  ['Object', 'object'],
  ['External', 'external'],
  ['Pods', 'pods'],
  ['Resource', 'resource'],
  ['ContainerResource', 'containerResource'],
]);
const TARGET_TYPES = ['Utilization', 'Value', 'AverageValue'];

function checkScaledObject(reference: Field, needsGroup = false): void {
  const apiVersion = reference.at('apiVersion');
  const parts = apiVersion.text.split('/');
  const isKept =
    reference.old !== undefined &&
    ['apiVersion', 'kind'].every((name) => reference.at(name).value === reference.at(name).old);
  if (parts.length > 2 && !isKept) apiVersion.invalid(`unexpected GroupVersion string: ${apiVersion.text}`);
  else if (needsGroup && !isKept && !parts.at(-2)) apiVersion.invalid('apiVersion must specify API group');
  for (const name of ['kind', 'name']) needFormat(reference.at(name), pathSegment);
}

function checkTarget(target: Field): void {
  const type = target.at('type');
  need(type, 'must specify a metric target type');
  if (!TARGET_TYPES.includes(type.text)) type.invalid('must be either Utilization, Value, or AverageValue');
  for (const amount of [target.at('value'), target.at('averageValue')])
    if (amount.isSet && amountOf(amount.value) <= 0n) amount.invalid('must be positive');
  checkAtLeast(target.at('averageUtilization'), 1, 'must be greater than 0');
}

function checkResourceSource(source: Field, isContainer: boolean): void {
  const name = source.at('name');
  const [utilization, average] = source.at('target').fields('averageUtilization', 'averageValue');
  if (need(name, 'must specify a resource name') && isContainer) checkFormat(name, containerResourceName);
  if (isContainer && need(source.at('container'), 'must specify a container'))
    checkFormat(source.at('container'), dnsLabel);
  if (!utilization.isSet && !average.isSet)
    utilization.required('must set either a target raw value or a target utilization');
  if (utilization.isSet && average.isSet)
    average.forbidden('may not set both a target raw value and a target utilization', utilization, average);
}

function checkSource(source: Field, name: string): void {
  const [value, average] = [source.at('target', 'value'), source.at('target', 'averageValue')];
  checkTarget(source.at('target'));
  if (name === 'resource' || name === 'containerResource')
    return checkResourceSource(source, name !== 'resource');
  if (need(source.at('metric', 'name'), 'must specify a metric name'))
    checkFormat(source.at('metric', 'name'), pathSegment);
  if (name === 'pods') return void need(average, 'must specify a positive target averageValue');
  if (name === 'object') checkScaledObject(source.at('describedObject'));
  if (!value.isSet && !average.isSet)
    average.required(
      name === 'object'
        ? 'must set either a target value or averageValue'
        : 'must set either a target value for metric or a per-pod target',
    );
  if (name === 'external' && value.isSet && average.isSet)
    value.forbidden('may not set both a target value for metric and a per-pod target', value, average);
}

function checkMetric(metric: Field): void {
  const type = metric.at('type');
  need(type, 'must specify a metric source type');
  checkOneOf(type, [...SOURCES.keys()].sort());
  const present = [...SOURCES.values()].filter((name) => metric.at(name).isSet);
  if (present[0]) checkSource(metric.at(present[0]), present[0]);
  for (const name of present.slice(1)) leaveUnread(metric.at(name));
  const own = SOURCES.get(type.text);
  if (own) need(metric.at(own), 'must populate information for the given metric source');
  for (const name of present.length > 1 ? present : [])
    if (name !== own) metric.at(name).forbidden('must populate the given metric source only');
}

function checkScaling(rules: Field): void {
  const window = rules.at('stabilizationWindowSeconds');
  checkAtLeast(window, 0, 'must be greater than or equal to zero');
  checkBetween(window, -Infinity, 3600, 'must be less than or equal to 3600');
  checkOneOf(rules.at('selectPolicy'), ['Disabled', 'Max', 'Min']);
  if (rules.isSet) need(rules.at('policies'), 'must specify at least one Policy');
  for (const policy of rules.itemsAt('policies')) {
    checkOneOf(policy.at('type'), ['Percent', 'Pods']);
    for (const name of ['value', 'periodSeconds'])
      checkAtLeast(policy.at(name), 1, 'must be greater than zero');
    checkBetween(policy.at('periodSeconds'), -Infinity, 1800, 'must be less than or equal to 1800');
  }
}

/** The spec of an autoscaler in `autoscaling/v2`, which is how the server checks either version. */
export function checkAutoscalerSpec(spec: Field): void {
  const [least, most, metrics] = spec.fields('minReplicas', 'maxReplicas', 'metrics');
  // A cluster that lets an autoscaler go to zero may have stored that.
  checkAtLeast(least, least.old === 0 ? 0 : 1);
  checkAtLeast(most, 1, 'must be greater than 0');
  checkAtLeast(most, least.number ?? 1, 'must be greater than or equal to `minReplicas`');
  checkScaledObject(
    spec.at('scaleTargetRef'),
    spec.at('scaleTargetRef', 'kind').text !== 'ReplicationController',
  );
  metrics.items().forEach(checkMetric);
  if (
    least.number === 0 &&
    !metrics.items().some((metric) => ['Object', 'External'].includes(metric.at('type').text))
  )
    metrics.forbidden(
      'must specify at least one Object or External metric to support scaling to zero replicas',
    );
  for (const direction of ['scaleUp', 'scaleDown']) checkScaling(spec.at('behavior', direction));
}
