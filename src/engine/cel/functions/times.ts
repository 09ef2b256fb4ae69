import { HOUR, MINUTE, parseGoDuration, SECOND } from '../../value/go-duration.ts';
import { box, fail, timestamp, timestampFrom, type Types } from '../values.ts';
import { overload } from './overload.ts';

const MILLISECOND = SECOND / 1000n;
const DAY = 86_400_000;
/** Looking a zone up is slow. */
const ZONE_COST = 200;

const fractionOf = (time: bigint) => ((time % SECOND) + SECOND) % SECOND;

/** `GMT+01:00`, or a bare `GMT`. */
function namedOffset(zone: string, time: number): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' }).format(time);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return fail(`unknown time zone ${zone}`);
  }
}

/** A date whose UTC parts are what a clock in that zone shows. */
function dateOf(time: bigint, zone = ''): Date {
  const utc = Number((time - (fractionOf(time) % MILLISECOND)) / MILLISECOND);
  const offset = /^(?:Z?|.*:.*)$/.test(zone) ? zone : namedOffset(zone, utc);
  const [, sign = '', hours = 0, minutes = 0] = /([-+]?)(\d+):(\d+)/.exec(offset) ?? [];
  return new Date(utc + Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000);
}

export function timestampText({ value, zone }: Types['timestamp']): string {
  const fraction = `.${String(fractionOf(value)).padStart(9, '0')}`.replace(/\.?0*$/, '');
  return `${dateOf(value, zone).toISOString().slice(0, 19)}${fraction}${zone}`;
}

/** In UTC, unless they are given a zone. */
const DATE_PARTS: Record<string, (date: Date) => number> = {
  getFullYear: (date) => date.getUTCFullYear(),
  getMonth: (date) => date.getUTCMonth(),
  getDate: (date) => date.getUTCDate(),
  getDayOfMonth: (date) => date.getUTCDate() - 1,
  getDayOfWeek: (date) => date.getUTCDay(),
  getDayOfYear: (date) => (date.getTime() - new Date(date).setUTCMonth(0, 1)) / DAY,
  getHours: (date) => date.getUTCHours(),
  getMinutes: (date) => date.getUTCMinutes(),
  getSeconds: (date) => date.getUTCSeconds(),
  getMilliseconds: (date) => date.getUTCMilliseconds(),
};

const DURATION_UNITS = {
  getHours: HOUR,
  getMinutes: MINUTE,
  getSeconds: SECOND,
  getMilliseconds: MILLISECOND,
};

const unreadable = (type: string) => fail(`type conversion error from 'string' to 'google.protobuf.${type}'`);

export const TIMES = [
  overload('duration', ['string'], (text) =>
    box('duration', parseGoDuration(text) ?? unreadable('Duration')),
  ),
  overload('timestamp', ['string'], (text) => timestampFrom(text) ?? unreadable('Timestamp')),
  overload('duration', ['int'], () => fail("type conversion error from 'int' to 'google.protobuf.Duration'")),
  overload('timestamp', ['int'], (seconds) => timestamp(seconds * SECOND)),
  overload('int', ['timestamp'], ({ value }) => (value - fractionOf(value)) / SECOND),
  overload('int', ['duration'], ({ value }) => value),
  ...Object.entries(DATE_PARTS).flatMap(([name, part]) => [
    overload(`.${name}`, ['timestamp'], ({ value }) => BigInt(part(dateOf(value)))),
    overload(`.${name}`, ['timestamp', 'string'], ({ value }, zone, { meter }) => {
      meter.spend(ZONE_COST);
      return BigInt(part(dateOf(value, zone)));
    }),
  ]),
  ...Object.entries(DURATION_UNITS).map(([name, unit]) =>
    overload(`.${name}`, ['duration'], ({ value }) => value / unit),
  ),
];
