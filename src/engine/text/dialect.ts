// Where kubectl's YAML 1.1 reads a text otherwise than YAML 1.2 does.

/** What the lexer puts before a plain scalar. It takes no room in the text. */
const PLAIN = '\x1f';
const endsItem = (lexeme: string) => lexeme === ',' || lexeme === ']' || lexeme === '}';

const LONGEST_TAIL = 5;

/** In brackets, `-` alone is text, and so is a `:` at the end of a word. */
function withItemEnded(tail: string[]): string[] {
  // Between an indicator and a comma, the lexer finds an empty text.
  const words = tail.at(-1) === '' ? tail.slice(0, -2) : tail;
  const [sign, word, last] = [words.at(-3), words.at(-2), words.at(-1)];
  if (last === '-' && word !== PLAIN) return [...words.slice(0, -1), PLAIN, last];
  return last === ':' && sign === PLAIN ? [...words.slice(0, -2), word + last] : tail;
}

export function* asKubectlCuts(lexemes: Iterable<string>): Generator<string> {
  let tail: string[] = [];
  for (const lexeme of lexemes) {
    if (endsItem(lexeme)) tail = withItemEnded(tail);
    // An alias ends before a `:`.
    if (lexeme.startsWith('*') && lexeme.endsWith(':') && tail.at(-1) !== PLAIN)
      tail.push(lexeme.slice(0, -1), ':');
    else tail.push(lexeme);
    while (tail.length > LONGEST_TAIL) yield tail.shift() as string;
  }
  yield* tail;
}

/** Why kubectl would refuse a scalar that YAML 1.2 takes. */
export function objectionTo(written: string, isInBrackets: boolean): string | undefined {
  if (written.startsWith('"'))
    return /(?<!\\)(?:\\\\)*\\\//.test(written)
      ? 'kubectl does not know the escape `\\/` in YAML. Write `/` alone, or use single quotes.'
      : undefined;
  return isInBrackets && !written.startsWith("'") && written.includes('?')
    ? 'Inside brackets, kubectl takes a `?` only in quotes.'
    : undefined;
}
