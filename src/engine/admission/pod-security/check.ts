import type { Field } from '../../validation/field.ts';
import type { Json } from '../../value/json.ts';
import type { Denial } from '../plugin.ts';

/** One control of the Pod Security Standards that a pod fails, in the server's words. */
export interface Violation {
  reason: string;
  detail: string;
  /** The fields that may not be as they are, set or not. */
  fields: Field[];
  /** What those fields would have to be, where the control names one value. */
  required?: (field: Field) => Json | undefined;
}

export const faultsOf = (violations: Violation[]): Pick<Denial, 'addresses' | 'required'> => ({
  addresses: violations.flatMap(({ fields }) => fields.map(({ address }) => address)),
  required: violations.flatMap(({ fields, required }) =>
    fields.flatMap((field) => {
      const value = required?.(field);
      return value === undefined ? [] : [{ address: field.address, value }];
    }),
  ),
});

/** Takes a Pod or a pod template, and the minor version to which the standard is pinned. */
export type Check = (pod: Field, minor: number) => Violation | undefined;

export const quoted = (texts: readonly string[]): string => texts.map((text) => `"${text}"`).join(', ');

export const plural = (noun: string, { length }: readonly unknown[]): string =>
  length === 1 ? noun : `${noun}s`;

/** `containers "a", "b"` */
export const listed = (noun: string, texts: readonly string[]): string =>
  `${plural(noun, texts)} ${quoted(texts)}`;

export const uses = ({ length }: readonly unknown[]): string => (length === 1 ? 'uses' : 'use');

/** Sorted, and each once. */
export const valuesOf = (fields: readonly Field[]): string[] =>
  [...new Set(fields.map(({ text, number }) => String(number ?? text)))].toSorted();

/** Fields at fault, and whose they are. */
export interface Offenders {
  fields: Field[];
  containers: string[];
  /** `pod and container "app"` */
  who: string;
}

export function inContainers(pod: Field, find: (container: Field) => Field[]): Offenders {
  const found = ['initContainers', 'containers', 'ephemeralContainers']
    .flatMap((list) => pod.itemsAt('spec', list))
    .map((container) => ({ name: container.at('name').text, fields: find(container) }))
    .filter(({ fields }) => fields.length > 0);
  const containers = found.map(({ name }) => name);
  return {
    fields: found.flatMap(({ fields }) => fields),
    containers,
    who: found.length > 0 ? listed('container', containers) : '',
  };
}

/** For what both a pod and its containers can set in `securityContext`. */
export function inContexts(pod: Field, find: (context: Field) => Field[]): Offenders {
  const own = find(pod.at('spec', 'securityContext'));
  const { fields, containers, who } = inContainers(pod, (container) => find(container.at('securityContext')));
  return {
    fields: [...own, ...fields],
    containers,
    who: [own.length > 0 && 'pod', who].filter(Boolean).join(' and '),
  };
}

export const violation = (
  reason: string,
  fields: Field[],
  detail: string,
  required?: Violation['required'],
): Violation | undefined => (fields.length > 0 ? { reason, detail, fields, required } : undefined);

/** A profile that confines nothing. */
export const unconfined = (profile: Field): Field[] =>
  profile.isSet && !['RuntimeDefault', 'Localhost'].includes(profile.at('type').text)
    ? [profile.at('type')]
    : [];
