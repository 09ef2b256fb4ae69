import { PatchError } from '../value/patch-error.ts';

/** Comments, strings, names with their package, and any other single character. Line ends count, as they do in Go. */
const TOKEN =
  /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.){1,10}'|[\p{L}\d_]+(?:\.[\p{L}\d_]+)?|\n|\S/gu;

export class GoTokens {
  readonly #text: string;
  readonly #tokens: RegExpExecArray[];
  #at = 0;

  constructor(text: string) {
    this.#text = text;
    this.#tokens = [...text.matchAll(TOKEN)].filter(([token]) => !/^\/[/*]|^\ufeff/.test(token));
  }

  /** Empty at the end. */
  peek(ahead = 0): string {
    return this.#tokens[this.#at + ahead]?.[0] ?? '';
  }

  next(): string {
    return this.#tokens[this.#at++]?.[0] ?? '';
  }

  take(token: string): boolean {
    const isThere = this.peek() === token;
    if (isThere) this.#at++;
    return isThere;
  }

  expect(token: string): void {
    if (!this.take(token)) throw this.unexpected(`\`${token}\``);
  }

  skipLineEnds(): void {
    while (this.take('\n') || this.take(';'));
  }

  /** Passes over a bracket that was just opened, and all in it. */
  skipUntilClosed(open: string, close: string): void {
    for (let depth = 1; depth > 0; this.#at++) {
      if (this.peek() === '') throw this.unexpected(`\`${close}\``);
      depth += this.peek() === open ? 1 : this.peek() === close ? -1 : 0;
    }
  }

  unexpected(wanted: string): PatchError {
    const found = this.peek();
    const before = this.#text.slice(0, this.#tokens[this.#at]?.index).split('\n');
    const [line, column] = [before.length, (before.at(-1)?.length ?? 0) + 1];
    const instead =
      found === ''
        ? 'the text ends'
        : found === '\n'
          ? 'the line ends'
          : found === '`'
            ? 'a tag is not closed'
            : `there is \`${found.slice(0, 40).replaceAll('`', '')}\``;
    return new PatchError('syntax', `Go needs ${wanted} here, but ${instead}.`, {
      range: { line, column, endLine: line, endColumn: column + 1 },
    });
  }
}
