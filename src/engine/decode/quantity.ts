import type { Json } from '../value/json.ts';

const QUANTITY = /^([-+]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([-+]?\d{1,3}))?$/;
const DECIMAL = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY = ['', 'K', 'M', 'G', 'T', 'P', 'E'];
const NANO = 10n ** 9n;
const MOST_BINARY = (2n ** 63n - 1n) * NANO;
const LONGEST = 200;

function parse(text: string) {
  const [match, sign, whole = '', fraction = '', binary, decimal, exponent] =
    (text.length < LONGEST && QUANTITY.exec(text)) || [];
  if (!match) return undefined;
  const scale = (decimal ? DECIMAL.indexOf(decimal) * 3 - 9 : Number(exponent ?? 0)) - fraction.length;
  const digits = BigInt(whole + fraction || '0') * 1024n ** BigInt(BINARY.indexOf(binary ?? ''));
  const divisor = 10n ** BigInt(Math.max(0, -scale - 9));
  const exact = (digits * 10n ** BigInt(Math.max(0, scale + 9)) + divisor - 1n) / divisor;
  const nanos = binary && exact > MOST_BINARY ? MOST_BINARY : exact;
  // Go keeps the text as it was typed when a quick look finds nothing to shorten, so `1.500` stays.
  const typed = (whole.replace(/^0+/, '') || '0') + fraction;
  const staysAsTyped = binary
    ? !fraction && typed.length + BINARY.indexOf(binary) * 3 <= 14 && BigInt(typed) % 8n !== 0n
    : typed.length <= 18 &&
      scale >= -9 &&
      scale % 3 === 0 &&
      !typed.endsWith('000') &&
      !typed.startsWith('0');
  return {
    negative: sign === '-',
    nanos,
    staysAsTyped,
    style: binary ? 'binary' : exponent === undefined ? 'decimal' : 'exponent',
  };
}

function format(nanos: bigint, style: string): string {
  const isBinary = style === 'binary' && nanos % NANO === 0n && nanos >= 1024n * NANO;
  let [amount, steps] = [isBinary ? nanos / NANO : nanos, 0];
  const [base, most] = isBinary
    ? [1024n, BINARY.length - 1]
    : [1000n, style === 'exponent' ? Infinity : DECIMAL.length - 1];
  for (; amount % base === 0n && steps < most; steps++) amount /= base;
  if (isBinary) return `${amount}${steps > 0 ? `${BINARY[steps]}i` : ''}`;
  return `${amount}${style === 'exponent' && steps !== 3 ? `e${steps * 3 - 9}` : DECIMAL[steps]}`;
}

/** A quantity as the server writes it back, or nothing if it is none. Resource lists round up to thousandths. */
export function canonicalQuantity(written: string, roundsToMilli = false): string | undefined {
  const text = written.trim();
  if (/^[1-9]\d?(?:[mkMG]|\d?m|)$/.test(text)) return text;
  const parsed = parse(text);
  if (!parsed) return undefined;
  const unit = roundsToMilli ? 1_000_000n : 1n;
  const nanos = ((parsed.nanos + unit - 1n) / unit) * unit;
  if (nanos === 0n) return '0';
  return parsed.staysAsTyped && nanos === parsed.nanos
    ? text
    : `${parsed.negative ? '-' : ''}${format(nanos, parsed.style)}`;
}

/** A quantity in billionths, for comparing and adding. What is no quantity counts as zero. */
export function amountOf(quantity: Json | undefined): bigint {
  const parsed = typeof quantity === 'string' ? parse(quantity) : undefined;
  if (!parsed) return 0n;
  return parsed.negative ? -parsed.nanos : parsed.nanos;
}

export const isWholeAmount = (amount: bigint): boolean => amount % NANO === 0n;

function writtenLike(model: string | undefined, amount: bigint): string {
  const style = parse(model ?? '')?.style ?? 'decimal';
  if (amount === 0n) return '0';
  return amount < 0n ? `-${format(-amount, style)}` : format(amount, style);
}

/** The sum, written in the style of the first quantity that is not zero, as Go does. */
export const sumOf = (quantities: string[]): string =>
  writtenLike(
    quantities.find((quantity) => amountOf(quantity) !== 0n),
    quantities.reduce((sum, quantity) => sum + amountOf(quantity), 0n),
  );

export const multipleOf = (quantity: string, times: number): string =>
  writtenLike(quantity, amountOf(quantity) * BigInt(times));

export const sameQuantity = (a: string, b: string): boolean => amountOf(a) === amountOf(b);
