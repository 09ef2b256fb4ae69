import { checkOneOf, need } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { qualifiedName } from '../validation/formats.ts';

const METADATA = ['metadata.name', 'metadata.namespace', 'metadata.uid'];
const MAPS = ['metadata.annotations', 'metadata.labels'];
export const FIELDS_FOR_FILES = [...MAPS, ...METADATA];
export const FIELDS_FOR_ENV = [
  ...METADATA,
  'spec.nodeName',
  'spec.serviceAccountName',
  'status.hostIP',
  'status.hostIPs',
  'status.podIP',
  'status.podIPs',
];
const KNOWN_FIELDS = [
  ...MAPS,
  ...FIELDS_FOR_ENV,
  'spec.host',
  'spec.restartPolicy',
  'spec.schedulerName',
  'status.phase',
];

/** A reference to a field of the pod, such as `metadata.labels['app']`. */
export function checkFieldRef(reference: Field, supported: string[]): void {
  const [version, path] = [reference.at('apiVersion'), reference.at('fieldPath')];
  if (!reference.isSet || !need(path)) return;
  const [, map, key = ''] = /^(.+?)\['(.*)'\]$/s.exec(path.text) ?? [];
  const unconvertible = (reason: string) => path.invalid(`error converting fieldPath: ${reason}`);
  if (version.text !== 'v1') unconvertible(`unsupported pod version: ${version.text}`);
  else if (map && !MAPS.includes(map)) unconvertible(`field label does not support subscript: ${path.text}`);
  else if (map) {
    for (const problem of qualifiedName(map === 'metadata.labels' ? key : key.toLowerCase()))
      path.calledAs(reference).invalid(problem, key);
  } else if (!KNOWN_FIELDS.includes(path.text)) unconvertible(`field label not supported: ${path.text}`);
  // `spec.host` is the old name of `spec.nodeName`.
  else checkOneOf(path.holding(path.text === 'spec.host' ? 'spec.nodeName' : path.text), supported);
}

const RESOURCES = ['limits', 'requests'].flatMap((side) =>
  ['cpu', 'ephemeral-storage', 'memory'].map((name) => `${side}.${name}`),
);
const SIZES = '1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei'.split(' ');
const SIZED: Record<string, string | undefined> = {
  memory: 'memory',
  'ephemeral-storage': 'local ephemeral storage',
  'hugepages-': 'hugepages',
};

export function checkResourceRef(reference: Field): void {
  const [resource, divisor] = [reference.at('resource'), reference.at('divisor')];
  if (!reference.isSet || !need(resource)) return;
  const name = /^(?:limits|requests)\.(cpu$|memory$|ephemeral-storage$|hugepages-)/.exec(resource.text)?.[1];
  if (!name) resource.unsupported(RESOURCES);
  else if (divisor.text === '0') return;
  else if (name === 'cpu' && divisor.text !== '1m' && divisor.text !== '1')
    divisor.invalid("only divisor's values 1m and 1 are supported with the cpu resource", resource.text);
  else if (name !== 'cpu' && !SIZES.includes(divisor.text))
    divisor.invalid(
      `only divisor's values ${SIZES.join(', ')} are supported with the ${SIZED[name]} resource`,
      resource.text,
    );
}
