import { setKey, type Json, type JsonObject } from '../value/json.ts';
import { LIMITS } from '../value/limits.ts';
import { resolvePlain } from './scalars.ts';

/** Thrown at anything that programs do not print, right or wrong. */
const UNUSUAL = new Error('This needs the YAML parser.');

const MARKER = /\r|\uFEFF|\n(?:---|\.\.\.)|^\.\.\./;
const BLANK_LINES = /(?: *(?:#[^\n]*)?\n)* */y;
const END_OF_LINE = /(?: +#[^\n]*| *)\n/y;
const SPACES = / */y;
const DASH = /-(?=[ \n])/y;
const KEY = /(?:[\w$./][^\t\n #]{0,999}?|"[^\n"\\]{0,999}"|'[^\n']{0,999}'):(?=[ \n])/y;
const EMPTY = /\{\}|\[\]/y;
const LITERAL = /\|[1-9]?-?/y;
const QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"|'[^']*(?:''[^']*)*'/y;
const PLAIN_START = /[^-\n?:,[\]{}#&*!|>'"%@`]|[-:][^ \n]/y;
const NOT_PLAIN = /\t| \n|:(?:[ \n]|$)/;
const ESCAPE_OR_FOLD = /\\\n *|\\u[\da-fA-F]{4}|\\U000[\da-fA-F]{5}|\\.|\n[ \n]*/gs;
const FOLD = /\n[ \n]*/g;
/** Blanks and escapes beside a line break have rules of their own. */
const ODD_BREAK = /\t| \n|\\\n *\n/;
const ESCAPES: Record<string, string | undefined> = { n: '\n', t: '\t', '"': '"', '\\': '\\', ' ': ' ' };

function giveUp(): never {
  throw UNUSUAL;
}

/** One line break is a space, and each further one stands for itself. */
const folded = (gap: string) => gap.replaceAll(' ', '').slice(1) || ' ';

function unescaped(sequence: string): string {
  if (!sequence.startsWith('\\')) return folded(sequence);
  if (sequence[1] === '\n') return '';
  if (sequence.length > 2) return String.fromCodePoint(Number.parseInt(sequence.slice(2), 16));
  return ESCAPES[sequence.slice(1)] ?? giveUp();
}

function plainValue(text: string): Json {
  const value = resolvePlain(text);
  return Number.isNaN(value) ? giveUp() : value;
}

class Reader {
  readonly #text: string;
  #at = 0;
  /** The column of the next thing to read, once a line has ended; -1 at the end of the text. */
  #column = 0;

  constructor(text: string) {
    this.#text = text;
  }

  document(): Json {
    this.#take(/---(?: +#[^\n]*| *)\n/y);
    this.#nextLine();
    const value = this.#collection(this.#column, 0);
    return value === undefined || this.#column >= 0 ? giveUp() : value;
  }

  #sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    return pattern.test(this.#text);
  }

  #take(pattern: RegExp): string | undefined {
    return this.#sees(pattern) ? this.#text.slice(this.#at, (this.#at = pattern.lastIndex)) : undefined;
  }

  #nextLine(): void {
    const gap = this.#take(BLANK_LINES) ?? '';
    this.#column = this.#at < this.#text.length ? gap.length - gap.lastIndexOf('\n') - 1 : -1;
  }

  #collection(column: number, depth: number): Json | undefined {
    if (depth >= LIMITS.nesting - 1) giveUp();
    if (this.#sees(DASH)) return this.#list(column, depth + 1);
    return this.#sees(KEY) ? this.#map(column, depth + 1) : undefined;
  }

  #list(column: number, depth: number): Json[] {
    const list: Json[] = [];
    do {
      this.#at++;
      const inner = column + 1 + (this.#take(SPACES)?.length ?? 0);
      list.push(this.#collection(inner, depth) ?? this.#scalar(column));
    } while (this.#column === column && this.#sees(DASH));
    return list;
  }

  #map(column: number, depth: number): JsonObject {
    const map: JsonObject = {};
    do {
      const written = (this.#take(KEY) ?? giveUp()).slice(0, -1);
      const key = /^["']/.test(written) ? written.slice(1, -1) : (plainValue(written) ?? giveUp());
      setKey(map, String(key as string), this.#valueOfKey(column, depth));
    } while (this.#column === column);
    return map;
  }

  #valueOfKey(column: number, depth: number): Json {
    if (this.#take(END_OF_LINE) === undefined) {
      this.#take(SPACES);
      return this.#scalar(column);
    }
    this.#nextLine();
    const isBelow = this.#column > column || (this.#column === column && this.#sees(DASH));
    return isBelow ? (this.#collection(this.#column, depth) ?? giveUp()) : null;
  }

  /** A value that ends its line, and may go on over lines that are indented beyond `parent`. */
  #scalar(parent: number): Json {
    const header = this.#take(LITERAL);
    const value = header ? this.#literal(header, parent) : this.#inline(parent);
    if (!header && this.#take(END_OF_LINE) === undefined) giveUp();
    this.#nextLine();
    return value;
  }

  #inline(parent: number): Json {
    const empty = this.#take(EMPTY);
    if (empty) return empty === '{}' ? {} : [];
    const quoted = this.#take(QUOTED);
    if (!quoted) return this.#plain(parent);
    const inside = quoted.slice(1, -1);
    if (inside.includes('\n') && ODD_BREAK.test(inside)) giveUp();
    return quoted.startsWith('"')
      ? inside.replaceAll(ESCAPE_OR_FOLD, unescaped)
      : inside.replaceAll(FOLD, folded).replaceAll("''", "'");
  }

  #plain(parent: number): Json {
    if (!this.#sees(PLAIN_START)) giveUp();
    const [text, start] = [this.#text, this.#at];
    let end = text.indexOf('\n', start);
    for (let next = end + 1; next < text.length; next = text.indexOf('\n', next) + 1) {
      const indent = this.#indentAt(next);
      if (text[next + indent] === '\n') continue;
      if (indent <= parent || text[next + indent] === '#') break;
      end = text.indexOf('\n', next);
    }
    const [written = ''] = text.slice(start, end).split(/(?<! ) +(?:#|$)/, 1);
    if (NOT_PLAIN.test(written)) giveUp();
    this.#at = start + written.length;
    return plainValue(written.includes('\n') ? written.replaceAll(FOLD, folded) : written);
  }

  #indentAt(lineStart: number): number {
    let end = lineStart;
    while (this.#text[end] === ' ') end++;
    return end - lineStart;
  }

  #literal(header: string, parent: number): string {
    if (this.#take(END_OF_LINE) === undefined) giveUp();
    const text = this.#text;
    const stated = Number.parseInt(header.slice(1));
    const indent = stated ? parent + stated : this.#indentAt(this.#at);
    const lines: string[] = [];
    while (this.#at < text.length) {
      const [own, end] = [this.#indentAt(this.#at), text.indexOf('\n', this.#at)];
      if (own < indent && this.#at + own < end) break;
      lines.push(text.slice(Math.min(this.#at + indent, end), end));
      this.#at = end + 1;
    }
    while (lines.at(-1) === '') lines.pop();
    // What blanks mean at either end of a block is the parser's to say.
    const isClear = [lines[0], lines.at(-1)].every((line) => /\S/.test(line ?? ''));
    if (indent <= parent || !isClear) giveUp();
    return lines.join('\n') + (header.endsWith('-') ? '' : '\n');
  }
}

/**
 * One document in the block style that kubectl, Helm and code generators print, read several times faster than
 * the YAML parser builds its tree. Nothing if the text needs that parser, which also says where a fault is.
 */
export function parsePrinted(written: string): Json | undefined {
  const text = written.replaceAll('\r\n', '\n');
  if (MARKER.test(text)) return undefined;
  try {
    return new Reader(text.endsWith('\n') ? text : `${text}\n`).document();
  } catch (error) {
    if (error === UNUSUAL) return undefined;
    throw error;
  }
}
