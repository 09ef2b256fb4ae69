import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { inPasses, type InputDocument } from './pass.ts';
import { Placeholders, type Spelling } from './placeholders.ts';
import { Scope } from './scope.ts';
import { mapEntries } from './walk.ts';

export const REDACTED = '(redacted)';

/** No input has this word. Go takes its first letter for the start of JSON, and so does not quote it. */
const WORD = 'notshownq';
const FIRST_NUMBER = 1_918_700_000;
const PEM = '-----BEGIN ';

/** A stand-in is judged as its value is: it is as long, and it is PEM, or no name, if that is. */
const STAND_IN: Spelling = {
  text(serial, bytes = '', isMalformed = /[^\w.-]/.test(bytes)) {
    const middle = bytes.includes(PEM) ? PEM : isMalformed ? '~' : '';
    // Braces go around the stand-in for JSON.
    const length = bytes.length - (/^\s*\{/.test(bytes) ? '{"":{}}'.length : 0);
    return `${`${WORD}${serial}${middle}`.padEnd(length - 1, 'x')}q`;
  },
  number: (serial) => FIRST_NUMBER + serial,
  // Two values cannot both be hidden and told apart.
  boolean: (value) => value,
};

/** A message may cut a stand-in short, or give it in base64. */
const ANY_STAND_IN = new RegExp(
  [
    String.raw`\{\\*"${WORD}\d+(?:${PEM}|~)x*q\\*":\{\}\}`,
    String.raw`${WORD}\d*(?:${PEM}|~)?x*q?`,
    String.raw`(?:${btoa(WORD)}|${btoa(`{"${WORD}`.slice(0, 9))})[A-Za-z\d+/]*=*`,
    String.raw`\b${FIRST_NUMBER / 100_000}\d{5}\b`,
  ].join('|'),
  'g',
);

/**
 * The documents with a stand-in for each secret value; nothing if they have none. Whatever is worked out from these
 * can quote no Secret, whoever words it. A document with nothing to hide stays the same object.
 */
export function withStandIns(
  documents: readonly InputDocument[],
  kinds: readonly string[] = [],
): Json[] | undefined {
  const values = documents.map(({ value }) => value);
  const hidden = inPasses(new Placeholders(STAND_IN), new Scope(values, kinds), (pass) =>
    documents.map((document) => pass.document(document)),
  );
  const kept = hidden?.map((value, index) =>
    jsonEqual(value, values[index]) ? (values[index] ?? null) : value,
  );
  return kept?.some((value, index) => value !== values[index]) ? kept : undefined;
}

/** What was worked out from stand-ins, with each of them as `(redacted)`. */
export function withStandInsNamed<T>(value: T): T {
  if (typeof value === 'string') return value.replaceAll(ANY_STAND_IN, REDACTED) as T;
  if (typeof value === 'number')
    return (withStandInsNamed(String(value)) === REDACTED ? REDACTED : value) as T;
  if (Array.isArray(value)) return value.map(withStandInsNamed) as T;
  const object = value as Json;
  return isObject(object) ? (mapEntries(object, withStandInsNamed, withStandInsNamed) as T) : value;
}
