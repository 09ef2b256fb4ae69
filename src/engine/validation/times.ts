import { HOUR, MINUTE, parseGoDuration, SECOND } from '../value/go-duration.ts';

const SPOKEN_UNITS: [RegExp, bigint][] = [
  [/^(?:ns$|nano)/i, 1n],
  [/^(?:[uµ]s$|micro)/i, 1000n],
  [/^(?:ms$|milli)/i, 1_000_000n],
  [/^(?:s$|sec)/i, SECOND],
  [/^(?:m$|min)/i, MINUTE],
  [/^(?:hr?$|hour)/i, HOUR],
  [/^(?:d$|day)/i, 24n * HOUR],
  [/^(?:wk?$|week)/i, 168n * HOUR],
];

/** The format `duration` also takes any text with something like `3 days` in it. */
export function parseDuration(text: string): bigint | undefined {
  const terms = [...text.matchAll(/(?<!\d)(\d{1,18})\s*([a-zµ]+)/gi)].flatMap(([, count = '', word = '']) =>
    SPOKEN_UNITS.filter(([spelling]) => spelling.test(word)).map(([, unit]) => BigInt(count) * unit),
  );
  return parseGoDuration(text) ?? (terms.length > 0 ? terms.reduce((sum, term) => sum + term) : undefined);
}

export function isDate(text: string): boolean {
  const date = new Date(`${text}T00:00:00Z`);
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text)
  );
}

/** The format `date-time` is laxer than RFC 3339: any character may stand for the decimal point. */
export function isDateTime(text: string): boolean {
  const [date = '', time = ''] = text.toLowerCase().split('t');
  return isDate(date) && /^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:.\d+)?(?:z|[-+]\d\d:\d\d)$/.test(time);
}

/** An RFC 3339 time, in nanoseconds since 1970. */
export function parseTimestamp(text: string): bigint | undefined {
  const [, whole = '', fraction = '', zone = ''] =
    /^(.{10}T.{8})(?:[.,](\d+))?(Z|[-+]\d\d:\d\d)$/.exec(text) ?? [];
  const milliseconds = Date.parse(whole + zone);
  if (!isDateTime(text) || Number.isNaN(milliseconds)) return undefined;
  return BigInt(milliseconds) * 1_000_000n + BigInt(fraction.slice(0, 9).padEnd(9, '0'));
}
