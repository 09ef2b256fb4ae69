import { amountOf, isWholeAmount } from '../../decode/quantity.ts';
import { checkFormat, keepable } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { complaints, qualifiedName, type Format } from '../../validation/formats.ts';

const CONTAINER_RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];
const COUNTED =
  'pods resourcequotas services replicationcontrollers secrets configmaps persistentvolumeclaims services.nodeports services.loadbalancers'.split(
    ' ',
  );
const STANDARD = new Set([
  ...CONTAINER_RESOURCES.flatMap((name) => [name, `requests.${name}`, `limits.${name}`]),
  ...COUNTED,
  'storage',
  'requests.storage',
]);

export const isHugePages = (name: string): boolean => name.startsWith('hugepages-');
const isNative = (name: string) => !name.includes('/') || name.includes('kubernetes.io/');
const isExtended = (name: string) =>
  !isNative(name) && !name.startsWith('requests.') && qualifiedName(`requests.${name}`).length === 0;

export const resourceName: Format = (name) => {
  if (STANDARD.has(name)) return [];
  const problems = qualifiedName(name);
  const isKnown = name.includes('/') || isHugePages(name.replace(/^requests\./, ''));
  return problems.length > 0 || isKnown ? problems : ['must be a standard resource type or fully qualified'];
};

export const containerResourceName: Format = (name) =>
  CONTAINER_RESOURCES.includes(name)
    ? []
    : [
        ...resourceName(name),
        ...complaints(
          [!name.includes('/') && !isHugePages(name), 'must be a standard resource for containers'],
          [!isNative(name) && !isExtended(name), "doesn't follow extended resource name standard"],
        ),
      ];

/** One entry of a list of resources. What is counted comes in whole numbers. */
export function checkAmount(amount: Field, name: string): void {
  if (amount.text.startsWith('-')) amount.invalid('must be greater than or equal to 0');
  if ((COUNTED.includes(name) || isExtended(name)) && !isWholeAmount(amountOf(amount.value)))
    amount.invalid('must be an integer');
}

function checkPages(amount: Field, name: string): void {
  const page = amountOf(name.slice('hugepages-'.length));
  if (page <= 0n || !isWholeAmount(page) || amountOf(amount.value) % page !== 0n)
    amount.invalid(`${amount.text} is not positive integer multiple of ${name}`);
}

function checkRequest(request: Field, name: string, limits: Field): void {
  const limit = limits.at(name);
  const mustBeExact = !isNative(name) || isHugePages(name);
  const excess = limit.value === request.value ? 0n : amountOf(request.value) - amountOf(limit.value);
  if (!limit.isSet) {
    if (mustBeExact) limits.required('Limit must be set for non overcommitable resources');
  } else if (mustBeExact ? excess !== 0n : excess > 0n)
    request.invalid(
      `must be ${mustBeExact ? 'equal to' : 'less than or equal to'} ${name} limit of ${limit.text}`,
    );
}

/** Requests and limits. */
export function checkResources(resources: Field, nameFormat: Format = containerResourceName): void {
  const [limits, requests] = [resources.at('limits'), resources.at('requests')];
  for (const list of [limits, requests]) {
    for (const name of list.keys()) {
      const amount = list.key(name);
      checkFormat(amount, nameFormat, name);
      checkAmount(amount, name);
      if (list === requests) checkRequest(amount.calledAs(requests), name, limits);
      if (isHugePages(name)) keepable(amount, () => checkPages(amount, name));
    }
  }
  const names = [...limits.keys(), ...requests.keys()];
  if (names.some(isHugePages) && !names.includes('cpu') && !names.includes('memory'))
    resources.forbidden('HugePages require cpu or memory');
}
