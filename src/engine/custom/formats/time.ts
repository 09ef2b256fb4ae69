export const SECOND = 1_000_000_000n;
const HOUR = 3600n * SECOND;

const GO_UNITS: Record<string, bigint> = {
  ns: 1n,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ms: 1_000_000n,
  s: SECOND,
  m: 60n * SECOND,
  h: HOUR,
};
const GO_TERM = /(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?(ns|[uµμ]s|ms|s|m|h)/gy;

/** `1h30m`, in nanoseconds. */
export function parseGoDuration(text: string): bigint | undefined {
  const unsigned = text.replace(/^[-+]/, '');
  if (unsigned === '0') return 0n;
  const terms = [...unsigned.matchAll(GO_TERM)];
  if (!unsigned || terms.map(([term]) => term).join('') !== unsigned) return undefined;
  const size = terms.reduce(
    (sum, [, whole = '', fraction = '', unit = '']) =>
      sum + (BigInt(whole + fraction) * (GO_UNITS[unit] ?? 0n)) / 10n ** BigInt(fraction.length),
    0n,
  );
  const signed = text.startsWith('-') ? -size : size;
  return BigInt.asIntN(64, signed) === signed ? signed : undefined;
}

const SPOKEN_UNITS: [RegExp, bigint][] = [
  [/^(?:ns$|nano)/i, 1n],
  [/^(?:[uµ]s$|micro)/i, 1000n],
  [/^(?:ms$|milli)/i, 1_000_000n],
  [/^(?:s$|sec)/i, SECOND],
  [/^(?:m$|min)/i, 60n * SECOND],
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
