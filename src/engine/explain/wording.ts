import { compactJson } from '../text/format.ts';
import { formatAddress, type Address } from '../value/path.ts';
import type { Json } from '../value/json.ts';

const LONGEST_CODE = 90;
const LONGEST_ADDRESS = 48;

/** A value as code in a sentence. A backtick in it would end the span, so it gives way to a look-alike. */
export function code(value: Json | undefined): string {
  return codeUpTo(LONGEST_CODE, value);
}

/** The same for what is of no use unless it is nearly whole, such as a path or the server's words. */
export const longCode = (value: Json | undefined): string => codeUpTo(LONGEST_CODE * 3, value);

function codeUpTo(longest: number, value: Json | undefined): string {
  const text = typeof value === 'string' && value !== '' ? value : compactJson(value ?? null);
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return `\`${shown.replaceAll('`', 'ˋ').replaceAll('\n', '↵')}\``;
}

/** A field by its whole address or, where that is long, from the last list on the way to it, or by its end. */
export function nameOf({ address }: { address: Address }): string {
  const whole = formatAddress(address);
  if (whole.length <= LONGEST_ADDRESS) return code(whole);
  const names = address.flatMap((selector, depth) => (typeof selector === 'string' ? [depth] : []));
  const list = names.findLast(
    (depth) => depth + 2 < address.length && typeof address[depth + 1] !== 'string',
  );
  // Several places have a `spec`, and labels.
  const kept = address[names.at(-3) ?? 0] === 'metadata' ? 4 : address[names.at(-2) ?? 0] === 'spec' ? 1 : 2;
  const end = names.at(-kept);
  return code(formatAddress(address.slice(list ?? end ?? 0)));
}

/** `a, b and 3 more` */
export function listOf<T>(items: readonly T[], write: (item: T) => string, most = 3): string {
  const words = items.slice(0, most).map(write);
  if (items.length > most) words.push(`${(items.length - most).toLocaleString('en')} more`);
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}

export const capitalized = (sentence: string): string => sentence.charAt(0).toUpperCase() + sentence.slice(1);

export const namesOf = (fields: readonly { address: Address }[]): string => listOf(fields, nameOf);
