import { amountOf, isWholeAmount } from '../decode/quantity.ts';
import { checkFormat, checkFormatIfSet, goStruct, keepable, need } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { complaints, dnsLabel, dnsSubdomain, qualifiedName, type Format } from '../validation/formats.ts';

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
export const isExtended = (name: string): boolean =>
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

/** The devices that a pod claims. */
export function checkPodClaims(list: Field): void {
  const names = new Set<string>();
  for (const claim of list.items()) {
    const name = claim.at('name');
    if (names.has(name.text)) name.duplicate();
    else if (need(name)) {
      checkFormat(name, dnsLabel);
      names.add(name.text);
    }
    const sources = claim
      .fields('resourceClaimName', 'resourceClaimTemplateName')
      .filter(({ isSet }) => isSet);
    const shown = goStruct(claim, 'name', 'resourceClaimName', 'resourceClaimTemplateName');
    if (sources.length > 1)
      claim.clashes(
        'at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified',
        sources,
        shown,
      );
    if (sources.length === 0)
      claim.invalid('must specify one of: `resourceClaimName`, `resourceClaimTemplateName`', shown);
    for (const source of sources) checkFormat(source, dnsSubdomain);
  }
}

/** A container uses a claim whole, or some of its requests, and each once. */
export function checkClaimUses(list: Field, spec: Field): void {
  if (!list.isSet) return;
  const names = spec.at('resourceClaims').inEach('name');
  const declared = [...new Set(names.map(({ text }) => text))].filter(Boolean).sort();
  const used = new Set<string>();
  for (const use of list.items()) {
    const [name, request] = [use.at('name').text, use.at('request')];
    if (!need(use.at('name').calledAs(use))) continue;
    const key = request.isSet ? `${name}/${request.text}` : name;
    if (used.has(name)) use.duplicate(name);
    else {
      checkFormatIfSet(request, dnsLabel);
      if (used.has(key) || [...used].some((other) => other.startsWith(`${key}/`))) use.duplicate(key);
      used.add(key);
    }
    if (!declared.includes(name))
      use.raise(
        'Not found',
        name,
        `must be one of the names in pod.spec.resourceClaims${declared.length > 0 ? `: ${declared.join(', ')}` : ' which is empty'}`,
      );
  }
}
