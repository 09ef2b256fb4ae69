import { complaints, type Format } from '../../../validation/formats.ts';
import { parseGoDuration } from '../../../value/go-duration.ts';

interface Unit {
  least: number;
  most: number;
  names?: string[];
}

const UNITS: Unit[] = [
  { least: 0, most: 59 },
  { least: 0, most: 23 },
  { least: 1, most: 31 },
  { least: 1, most: 12, names: 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ') },
  { least: 0, most: 6, names: 'sun mon tue wed thu fri sat'.split(' ') },
];
const DESCRIPTORS = ['@yearly', '@annually', '@monthly', '@weekly', '@daily', '@midnight', '@hourly'];

/** A number, or the server's complaint. */
function numberIn(text: string, { least, names = [] }: Unit): number | string {
  if (names.includes(text.toLowerCase())) return least + names.indexOf(text.toLowerCase());
  if (!/^[-+]?\d+$/.test(text))
    return `failed to parse int from ${text}: strconv.Atoi: parsing ${JSON.stringify(text)}: invalid syntax`;
  return Number(text) < 0 ? `negative number (${Number(text)}) not allowed: ${text}` : Number(text);
}

function problemOfRange(range: string, unit: Unit): string | undefined {
  const [span = '', ...steps] = range.split('/');
  const ends = /^[*?](?:-|$)/.test(span)
    ? [unit.least, unit.most]
    : span.split('-').map((end) => numberIn(end, unit));
  const [start = 0, end = steps.length > 0 ? unit.most : start] = ends;
  const step = numberIn(steps[0] ?? '1', { ...unit, names: [] });
  if (typeof start === 'string') return start;
  if (ends.length > 2) return `too many hyphens: ${range}`;
  if (typeof end === 'string') return end;
  if (steps.length > 1) return `too many slashes: ${range}`;
  if (typeof step === 'string') return step;
  return complaints(
    [start < unit.least, `beginning of range (${start}) below minimum (${unit.least}): ${range}`],
    [end > unit.most, `end of range (${end}) above maximum (${unit.most}): ${range}`],
    [start > end, `beginning of range (${start}) beyond end of range (${end}): ${range}`],
    [step === 0, `step of range should be a positive number: ${range}`],
  )[0];
}

function problemOfDescriptor(text: string): string | undefined {
  if (!text.startsWith('@every '))
    return DESCRIPTORS.includes(text) ? undefined : `unrecognized descriptor: ${text}`;
  const duration = text.slice('@every '.length);
  return parseGoDuration(duration) !== undefined
    ? undefined
    : `failed to parse duration ${text}: time: invalid duration ${JSON.stringify(duration)}`;
}

export const cronSchedule: Format = (written) => {
  const [prefix = '', zone] = /^(?:CRON_)?TZ=(\S*) +/.exec(written) ?? [];
  if (zone && zone !== 'Local' && !isZone(zone))
    return [`provided bad location ${zone}: unknown time zone ${zone}`];
  const text = written.slice(prefix.length);
  const fields = text.split(/\s+/).filter(Boolean);
  if (text.startsWith('@')) return [problemOfDescriptor(text) ?? []].flat();
  if (fields.length !== UNITS.length)
    return [`expected exactly 5 fields, found ${fields.length}: [${fields.join(' ')}]`];
  return UNITS.flatMap((unit, index) =>
    (fields[index] ?? '')
      .split(',')
      .filter(Boolean)
      .flatMap((range) => problemOfRange(range, unit) ?? []),
  ).slice(0, 1);
};

/** The browser knows more short names than the database that Go reads. */
const SHORT_ZONES = 'CET EET EST GMT HST MET MST PRC ROC ROK UCT UTC WET'.split(' ');

function isZone(name: string): boolean {
  if (!/^[A-Z][\w+-]*(?:\/[A-Z][\w+-]*)*$/.test(name) || (name.length === 3 && !SHORT_ZONES.includes(name)))
    return false;
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions();
    // The browser takes any case, and Go does not.
    return timeZone === name || timeZone.toLowerCase() !== name.toLowerCase();
  } catch {
    return false;
  }
}

export const timeZoneName: Format = (text) => {
  if (!text) return ['timeZone must be nil or non-empty string'];
  if (text.toLowerCase() === 'local')
    return ['timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones'];
  return isZone(text) ? [] : [`unknown time zone ${text}`];
};
