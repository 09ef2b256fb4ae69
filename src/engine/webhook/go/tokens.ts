import { PatchError } from '../../value/patch-error.ts';

/** Comments, strings, names with their package, and any other single character. Line ends count, as they do in Go. */
const TOKEN =
  /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.){1,10}'|[\p{L}\d_]+(?:\.[\p{L}\d_]+)?|\n|\S/gu;

const CLOSING = new Map(Object.entries({ '(': ')', '[': ']', '{': '}' }));

export const isName = (token: string): boolean => /^[\p{L}_]/u.test(token);

/** The text of a string literal, with the escapes that tags and import paths use. */
export const unquote = (literal: string): string =>
  literal.startsWith('`') ? literal.slice(1, -1) : literal.slice(1, -1).replaceAll(/\\(["\\])/g, '$1');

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

  /** Passes over the bracket that comes next and all in it, and gives the tokens that stand directly inside. */
  bracketed(): string[] {
    const close = CLOSING.get(this.peek());
    if (!close) throw this.unexpected('a bracket');
    const inside: string[] = [];
    this.#at++;
    for (let depth = 0; depth > 0 || this.peek() !== close; this.#at++) {
      const token = this.peek();
      if (token === '') throw this.unexpected(`\`${close}\``);
      if (depth === 0) inside.push(token);
      depth += CLOSING.has(token) ? 1 : depth > 0 && /^[)\]}]$/.test(token) ? -1 : 0;
    }
    this.#at++;
    return inside;
  }

  /** The token after the brackets that open this far ahead. */
  peekPastBrackets(ahead: number): string {
    const start = this.#at;
    this.#at += ahead;
    this.bracketed();
    const token = this.peek();
    this.#at = start;
    return token;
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
