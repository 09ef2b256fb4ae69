// Whether a value that stands both in a Secret and elsewhere was copied, or is just a word.

/** Anything shorter, such as `admin` or `5432`, stands elsewhere by chance. */
export const SHORTEST_COPY = 6;

const SECRET_KEY = /pass|pw|secret|token|key|cred|auth|(?<![a-z])pin/i;
const PUBLIC_KEY =
  /(?:user|name|host|port|db|database|ur[il]|region|zone|bucket|env|version|tag|image|type)$/i;

const WORD = /^(?=.{1,19}$)(?:\d+|[A-Z]?[a-z]+(?:[A-Z][a-z]{2,})*[A-Z]*|[A-Z]+|v\d+[a-z]+\d+)$/;
const NUMBERED_WORD = /^[a-z]{1,19}\d{1,4}$/i;
const SYMBOL_OR_LOGIN = /[!#$%^&*+?~]|:\/\/[^\s:/@]{0,100}:[^\s/@]{1,200}@/;

/** What a value holds beside words and numbers: nothing in `us-east-1` or `postgres:16`. */
const oddRunsOf = (value: string) =>
  value.split(/[^a-z\d]+/i).filter((run) => run.length >= SHORTEST_COPY && !WORD.test(run));

/** Whether nobody would write this value but to repeat the Secret's. `key` is the one that it has there. */
export function isDistinctive(value: string, key: string): boolean {
  if (value.length < SHORTEST_COPY) return false;
  const odd = oddRunsOf(value);
  const hasSymbols = SYMBOL_OR_LOGIN.test(value) && /[a-z]/i.test(value);
  if (hasSymbols || odd.some((run) => !NUMBERED_WORD.test(run))) return true;
  if (PUBLIC_KEY.test(key)) return false;
  return SECRET_KEY.test(key) ? !/^[a-z]{1,14}$/i.test(value) : odd.length > 0;
}

/** Whether a label or an annotation is mere words, and no value that has slipped in among them. */
export const isOrdinary = (value: string, key: string): boolean =>
  !SECRET_KEY.test(`${key} ${value}`) && !isDistinctive(value, '');
