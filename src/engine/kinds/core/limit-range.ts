import { fillAt } from '../../decode/fill.ts';
import { amountOf, sameQuantity } from '../../decode/quantity.ts';
import { checkFormat, checkUnique } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { qualifiedName } from '../../validation/formats.ts';
import { objectAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { containerResourceName, resourceName } from '../../pods/resources.ts';

const BOUNDS = ['max', 'min', 'default', 'defaultRequest', 'maxLimitRequestRatio'];

/** Pairs of bounds of which the first may not pass the second, the one that is blamed, and their names. */
const ORDER = [
  ['min', 'max', 'min', 'min value', 'max value'],
  ['min', 'defaultRequest', 'defaultRequest', 'min value', 'default request value'],
  ['defaultRequest', 'max', 'defaultRequest', 'default request value', 'max value'],
  ['defaultRequest', 'default', 'defaultRequest', 'default request value', 'default limit value'],
  ['min', 'default', 'default', 'min value', 'default value'],
  ['default', 'max', 'default', 'default value', 'max value'],
] as const;

function checkBounds(resource: string, bound: (name: string) => Field): void {
  for (const [low, high, blamed, lowName, highName] of ORDER) {
    const [lower, upper] = [bound(low), bound(high)];
    if (lower.isSet && upper.isSet && amountOf(lower.value) > amountOf(upper.value))
      bound(blamed).invalid(
        `${lowName} ${lower.text} is greater than ${highName} ${upper.text}`,
        bound(blamed === 'default' ? (low === 'min' ? low : high) : blamed).text,
      );
  }
  const [ratio, min, max] = [bound('maxLimitRequestRatio'), bound('min'), bound('max')];
  const size = (field: Field) => Number(amountOf(field.value)) / 1e9;
  if (ratio.isSet && size(ratio) < 1) ratio.invalid(`ratio ${ratio.text} is less than 1`);
  if (ratio.isSet && min.isSet && max.isSet && size(ratio) > size(max) / size(min))
    ratio.invalid(`ratio ${ratio.text} is greater than max/min = ${(size(max) / size(min)).toFixed(6)}`);
  const [limit, request] = [bound('default'), bound('defaultRequest')];
  const mayOvercommit =
    (!resource.includes('/') || resource.includes('kubernetes.io/')) && !resource.startsWith('hugepages-');
  if (!mayOvercommit && limit.isSet && request.isSet && !sameQuantity(limit.text, request.text))
    request.invalid(
      `default value ${limit.text} must equal to defaultRequest value ${request.text} in ${resource}`,
    );
}

function checkLimit(limit: Field): void {
  const type = limit.at('type');
  const isStandard = ['Pod', 'Container', 'PersistentVolumeClaim'].includes(type.text);
  if (checkFormat(type, qualifiedName) && !isStandard && !type.text.includes('/'))
    type.invalid('must be a standard limit type or fully qualified');
  const barred = type.text === 'Pod' ? ['default', 'defaultRequest'] : [];
  for (const name of barred)
    if (limit.at(name).isSet) limit.at(name).forbidden("may not be specified when `type` is 'Pod'");
  if (
    type.text === 'PersistentVolumeClaim' &&
    !limit.at('min', 'storage').isSet &&
    !limit.at('max', 'storage').isSet
  )
    limit
      .at('limits')
      .required('either minimum or maximum storage value is required, but neither was provided');
  const nameFormat = ['Pod', 'Container'].includes(type.text) ? containerResourceName : resourceName;
  const bounds = BOUNDS.filter((name) => !barred.includes(name)).map((name) => limit.at(name));
  for (const amounts of bounds)
    for (const resource of amounts.keys()) checkFormat(amounts.key(resource), nameFormat, resource);
  for (const resource of new Set(bounds.flatMap((amounts) => amounts.keys())))
    checkBounds(resource, (name) => (barred.includes(name) ? limit.at('') : limit.at(name).key(resource)));
}

export const model: KindModel = {
  defaults: {
    'core.v1.LimitRangeItem'(limit, at) {
      if (limit['type'] !== 'Container') return;
      for (const [target, source] of [
        ['default', 'max'],
        ['defaultRequest', 'default'],
        ['defaultRequest', 'min'],
      ] as const) {
        const amounts = objectAt(limit, [source]);
        if (amounts) fillAt(limit, [target], amounts, at);
      }
    },
  },
  validate({ root }) {
    const limits = root.itemsAt('spec', 'limits');
    limits.forEach(checkLimit);
    checkUnique(limits.map((limit) => limit.at('type')));
  },
  createsOnUpdate: true,
  rechecksName: true,
};
