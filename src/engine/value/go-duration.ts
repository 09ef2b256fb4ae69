export const [SECOND, MINUTE, HOUR] = [10n ** 9n, 60n * 10n ** 9n, 3600n * 10n ** 9n];
/** Go takes the micro sign and the Greek letter alike. */
const UNITS = new Map(
  Object.entries({
    ns: 1n,
    us: 1000n,
    '\u00b5s': 1000n,
    '\u03bcs': 1000n,
    ms: 10n ** 6n,
    s: SECOND,
    m: MINUTE,
    h: HOUR,
  }),
);
const LIMIT = 2n ** 63n;
const FRACTION_DIGITS = 18;

/** The nanoseconds in a text such as `1h30m`, or nothing if Go refuses it. */
export function parseGoDuration(text: string): bigint | undefined {
  const unsigned = text.replace(/^[-+]/, '');
  if (unsigned === '0') return 0n;
  const terms = [...unsigned.matchAll(/(?=\.?\d)(\d*)(?:\.(\d*))?([^\d.]+)/gy)];
  if (terms.length === 0 || terms.map(([term]) => term).join('') !== unsigned) return undefined;
  let total = 0n;
  for (const [, whole = '', written = '', name = ''] of terms) {
    const [unit, fraction] = [UNITS.get(name), written.slice(0, FRACTION_DIGITS)];
    if (unit === undefined) return undefined;
    // Go works the fraction out in floating point.
    const part = Math.trunc(Number(fraction) * (Number(unit) / 10 ** fraction.length));
    total += BigInt(whole) * unit + BigInt(part);
  }
  const signed = text.startsWith('-') ? -total : total;
  return signed >= -LIMIT && signed < LIMIT ? signed : undefined;
}

function inUnits(nanoseconds: bigint, unit: bigint): string {
  const fraction = String(unit + (nanoseconds % unit))
    .slice(1)
    .replace(/0+$/, '');
  return `${nanoseconds / unit}${fraction && `.${fraction}`}`;
}

/** As Go writes it: five minutes are `5m0s`. */
export function formatDuration(nanoseconds: bigint): string {
  if (nanoseconds < 0n) return `-${formatDuration(-nanoseconds)}`;
  if (nanoseconds === 0n) return '0s';
  if (nanoseconds < 1000n) return `${nanoseconds}ns`;
  if (nanoseconds < 10n ** 6n) return `${inUnits(nanoseconds, 1000n)}\u00b5s`;
  if (nanoseconds < SECOND) return `${inUnits(nanoseconds, 10n ** 6n)}ms`;
  const hours = nanoseconds >= HOUR ? `${nanoseconds / HOUR}h` : '';
  const minutes = nanoseconds >= MINUTE ? `${(nanoseconds % HOUR) / MINUTE}m` : '';
  return `${hours}${minutes}${inUnits(nanoseconds % MINUTE, SECOND)}s`;
}
