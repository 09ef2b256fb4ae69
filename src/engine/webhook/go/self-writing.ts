import { canonicalQuantity } from '../../decode/quantity.ts';
import type { Json } from '../../value/json.ts';
import { formatDuration, parseGoDuration } from '../../value/go-duration.ts';
import { NIL, type Leaf, type Written } from './model.ts';
import { INT32 } from './scalars.ts';

const ZERO_TIME = '0001-01-01T00:00:00';
const RFC_3339 = /^(\d{4}-\d\d-\d\d)T(\d\d?):(\d\d:\d\d)(?:[.,](\d+))?(Z|[-+](?:[01]\d|2[0-3]):[0-5]\d)$/;
const A_TIME = 'a time such as `2025-01-31T12:00:00Z`';

/** These are structs, so `omitempty` never leaves one out. */
const struct = (json: Json, isZero: boolean, saysZero?: boolean): Written => ({
  json,
  isEmpty: false,
  isZero,
  saysZero,
});
const selfWriting = (name: string, takes: string, read: Leaf['read']): Leaf => ({
  kind: 'leaf',
  trait: 'writes-itself',
  name,
  takes,
  read,
});

function parseTime(value: Json) {
  const [, day, hour = '', rest, fraction = '', zone = ''] =
    (typeof value === 'string' && RFC_3339.exec(value)) || [];
  const local = `${day}T${hour.padStart(2, '0')}:${rest}`;
  // JavaScript rolls the 30th of February over, where Go refuses it.
  if (!new Date(`${local}Z`).toJSON()?.startsWith(local)) return undefined;
  const utc = new Date(local + zone).toISOString().slice(0, -5);
  const nanoseconds = fraction.slice(0, 9).replace(/0+$/, '');
  return { local, zone, utc, fraction, nanoseconds, isZero: utc === ZERO_TIME && nanoseconds === '' };
}

const kubernetesTime = (name: string, takes: string, hasMicroseconds: boolean) =>
  selfWriting(name, takes, (value = null) => {
    if (value === null) return struct(null, true, true);
    const time = parseTime(value);
    if (!time || (hasMicroseconds && time.fraction.length !== 6)) return undefined;
    const text = `${time.utc}${hasMicroseconds ? `.${time.fraction}` : ''}Z`;
    return struct(time.isZero ? null : text, false, time.isZero);
  });

export const TIME = kubernetesTime('metav1.Time', A_TIME, false);
export const MICRO_TIME = kubernetesTime(
  'metav1.MicroTime',
  'a time such as `2025-01-31T12:00:00.000000Z`',
  true,
);

/** Unlike Kubernetes' own, it keeps its zone and its fraction. */
export const GO_TIME = selfWriting('time.Time', A_TIME, (value) => {
  const time = parseTime(value ?? `${ZERO_TIME}Z`);
  if (!time) return undefined;
  const { local, nanoseconds, zone, isZero } = time;
  const text = `${local}${nanoseconds && `.${nanoseconds}`}${zone.replace(/.00:00/, 'Z')}`;
  return struct(text, isZero && zone === 'Z', isZero);
});

/** It takes a null for the empty string, which is no duration. */
export const DURATION = selfWriting(
  'metav1.Duration',
  'a duration such as `1h30m`, with no unit above `h`',
  (value = '0s') => {
    const nanoseconds = typeof value === 'string' ? parseGoDuration(value) : undefined;
    return nanoseconds === undefined ? undefined : struct(formatDuration(nanoseconds), nanoseconds === 0n);
  },
);

export const QUANTITY = selfWriting(
  'resource.Quantity',
  'a quantity such as `500m` or `2Gi`',
  (value = null) => {
    if (value === null) return struct('0', true, true);
    const text = typeof value === 'object' ? undefined : canonicalQuantity(String(value));
    return text === undefined ? undefined : struct(text, false, text === '0');
  },
);

export const INT_OR_STRING = selfWriting(
  'intstr.IntOrString',
  'a string, or a whole number of 32 bits',
  (value) => {
    const json = typeof value === 'string' ? value : INT32.read(value)?.json;
    return json === undefined ? undefined : struct(json, json === 0);
  },
);

/** `RawExtension`, `JSON` and `FieldsV1` keep what they were given. */
export const RAW = selfWriting('runtime.RawExtension', 'anything', (value = null) =>
  struct(value, value === null),
);

/** A slice, which holds a null as four bytes. */
export const RAW_MESSAGE = selfWriting('json.RawMessage', 'anything', (value) =>
  value === undefined ? NIL : struct(value, false),
);
