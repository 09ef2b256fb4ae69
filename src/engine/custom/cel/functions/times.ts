import { parseGoDuration, parseTimestamp, SECOND } from '../../formats/time.ts';
import { box, fail } from '../values.ts';
import { overload } from './overload.ts';

const MILLISECOND = SECOND / 1000n;
const DAY = 86_400_000;

function dateOf(time: bigint): Date {
  const date = new Date(Number(time / MILLISECOND));
  return date.getUTCFullYear() >= 1 && date.getUTCFullYear() <= 9999 ? date : fail('timestamp overflow');
}

const fractionOf = (time: bigint) =>
  `.${String(((time % SECOND) + SECOND) % SECOND).padStart(9, '0')}`.replace(/\.?0*$/, '');

/** In UTC. With a time zone as their argument they are not known. */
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
  getHours: 3600n * SECOND,
  getMinutes: 60n * SECOND,
  getSeconds: SECOND,
  getMilliseconds: MILLISECOND,
};

const unreadable = (type: string) => fail(`type conversion error from 'string' to 'google.protobuf.${type}'`);

export const TIMES = [
  overload('duration', ['string'], (text) =>
    box('duration', parseGoDuration(text) ?? unreadable('Duration')),
  ),
  overload('timestamp', ['string'], (text) =>
    box('timestamp', parseTimestamp(text) ?? unreadable('Timestamp')),
  ),
  overload('timestamp', ['int'], (seconds) => box('timestamp', seconds * SECOND)),
  overload('int', ['timestamp'], ({ value }) => value / SECOND),
  overload('int', ['duration'], ({ value }) => value),
  overload('string', ['duration'], ({ value }) => `${Number(value) / Number(SECOND)}s`),
  overload(
    'string',
    ['timestamp'],
    ({ value }) => `${dateOf(value).toISOString().slice(0, 19)}${fractionOf(value)}Z`,
  ),
  ...Object.entries(DATE_PARTS).map(([name, part]) =>
    overload(`.${name}`, ['timestamp'], ({ value }) => BigInt(part(dateOf(value)))),
  ),
  ...Object.entries(DURATION_UNITS).map(([name, unit]) =>
    overload(`.${name}`, ['duration'], ({ value }) => value / unit),
  ),
];
