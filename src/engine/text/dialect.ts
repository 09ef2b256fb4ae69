// Where kubectl's YAML 1.1 cuts a text into other words than YAML 1.2 does.

/** What the lexer puts before a plain scalar. It takes no room in the text. */
const PLAIN = '\x1f';
const endsItem = (lexeme: string) => lexeme === ',' || lexeme === ']' || lexeme === '}';

/** In brackets, `-` alone is text and so is a `:` at the end of a word; an alias ends before a `:`. */
export function* asKubectlCuts(lexemes: Iterable<string>): Generator<string> {
  let held: string[] = [];
  for (const lexeme of lexemes) {
    const [first, word, mark] = held;
    if (first === PLAIN && (held.length === 1 || (held.length === 2 && lexeme === ':'))) {
      held.push(lexeme);
      continue;
    }
    if (endsItem(lexeme) && first === '-') yield* [PLAIN, first];
    else if (endsItem(lexeme) && mark) yield* [PLAIN, `${word}${mark}`];
    else yield* held;
    held = [];
    if (lexeme === PLAIN || lexeme === '-') held.push(lexeme);
    else if (lexeme.startsWith('*') && lexeme.endsWith(':')) yield* [lexeme.slice(0, -1), ':'];
    else yield lexeme;
  }
  yield* held;
}
